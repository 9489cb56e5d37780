package main

import (
	"errors"

	"github.com/spf13/cobra"

	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/wholefile"
)

type diagramFlags struct {
	run      runFlags
	observer observerFlags
	size     *sizeValue
	along    *choiceValue
	energy   *bool
	unit     *choiceValue
	slide    *bool
	output   *string
}

func diagramCommand() *cobra.Command {
	const mostArguments = 100
	cmd := &cobra.Command{
		Use:   "diagram LEVEL [ID...] -o FILE",
		Short: "Draw a spacetime diagram, or one of energy and momentum",
		Long: "Draws worldlines with ticks of proper time, light, signals and events, in any frame, as SVG or PNG.\n" +
			"The objects that are named are drawn bold, with their ends.\n" +
			"With --time it adds an observer's line of simultaneity, and rings the events that they see.\n" +
			"It shows the part of the run in which things happen, or with --until, all up to then.\n\n" +
			"With --energy it draws four-momenta at --time, or else at the end, " +
			"with their total and their mass hyperbolae.\n" +
			"They are those of the objects that are named, and of their products, or else of everything.",
		Example: "  slowlight diagram twins -o twins.svg --frame traveller@1\n" +
			"  slowlight diagram twins traveller -o turn.png --from traveller --time 5\n" +
			"  slowlight diagram pion-decay --energy --frame totals -o momenta.svg",
		Args: takes(1, mostArguments),
	}
	flags := diagramFlags{
		run:      addRunFlags(cmd),
		observer: addObserverFlags(cmd),
		size:     sizeFlag(cmd),
		along: choiceFlag(cmd, "along",
			"the direction across the page; motion is that of the fastest object, and plane is for --energy",
			lesson.MomentumPages...),
		energy: cmd.Flags().Bool("energy", false, "draw the energy-momentum diagram"),
		unit:   energyUnitFlag(cmd, levelsUnit),
		slide:  cmd.Flags().Bool("slide", false, "make the text and the lines large enough for a slide"),
		output: outputFlag(cmd, "the `FILE` to write: .svg or .png"),
	}
	cmd.RunE = flags.draw
	return cmd
}

func (f diagramFlags) draw(cmd *cobra.Command, args []string) error {
	run, err := f.run.runLevel(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	if err := wholefile.SpareInputs(run.inputs, *f.output); err != nil {
		return err
	}
	if err := run.world.RequireFlat("a Minkowski diagram"); err != nil {
		return err
	}

	// A larger picture is sharper, and shows no more.
	layoutSide := 720.0
	if *f.slide {
		layoutSide = diagram.SlideSize.Y
	}
	scale := max(1, float64(min(f.size.X, f.size.Y))/layoutSide)
	size := diagram.Point{X: float64(f.size.X) / scale, Y: float64(f.size.Y) / scale}

	draw := f.spacetimeFigure
	if *f.energy {
		draw = f.energyFigure
	}
	figure, err := draw(cmd, run, args[1:], size)
	if err != nil {
		return err
	}
	return figure.Save(*f.output, scale)
}

func (f diagramFlags) spacetimeFigure(
	cmd *cobra.Command, run finishedRun, ids []string, size diagram.Point,
) (*diagram.Figure, error) {
	if f.along.word == lesson.MomentumPlane || cmd.Flags().Changed("unit") {
		return nil, errors.New("--along plane and --unit are for the energy-momentum diagram: add --energy")
	}
	w := run.world
	bold, err := findAll(w, ids)
	if err != nil {
		return nil, err
	}

	sheet := diagram.NewSheet(w, w.Metres(w.Level.Start), run.until, bold)
	sheet.Label(w.Level.Chalk.Marks)
	page := sheet.Page(diagram.View{
		Frame: run.frame,
		Title: frameTitle(*f.run.frame),
		Axis:  f.along.index(),
		Size:  size,
		Zoom:  1,
		Whole: f.run.until.given,
		Focus: spacetime.Vec4{T: w.Metres(f.observer.time.seconds)},
	})

	if !f.observer.time.given && !cmd.Flags().Changed("from") {
		return page.Figure(), nil
	}
	observer, t, err := f.observer.find(cmd.Context(), w)
	if err != nil {
		return nil, err
	}
	return page.FigureAt(diagram.Moment{Observer: observer, T: t}), nil
}

// levelsUnit is the word of --unit that leaves it to the level.
const levelsUnit = "auto"

func (f diagramFlags) energyFigure(
	cmd *cobra.Command, run finishedRun, ids []string, size diagram.Point,
) (*diagram.Figure, error) {
	w, t := run.world, run.until
	if f.observer.time.given {
		t = w.Metres(f.observer.time.seconds)
		if err := w.Settle(cmd.Context(), t); err != nil {
			return nil, err
		}
	}

	particles := measure.ParticlesOf(w)
	if particles.All == nil {
		return nil, w.Errorf("nothing has an energy or a momentum: give an object a mass, or an emitter an energy")
	}
	for _, id := range ids {
		if particles.Family([]string{id}, 1) != nil {
			continue
		}
		if _, err := w.Find(id); err != nil {
			return nil, err
		}
		return nil, w.Errorf("%q has no mass, and sends nothing that has a momentum", id)
	}

	frame := run.frame
	if *f.run.frame == measure.TotalsName && w.Ref(measure.TotalsName) == sim.Nobody && len(ids) > 0 {
		if u, exists := particles.RestFrame(ids, t); exists {
			frame = u
		}
	}

	unit := quantity.EnergyUnit(f.unit.word)
	if unit == levelsUnit {
		unit = w.Level.ShownEnergyUnit(run.plan.Source.Bytes())
	}
	return diagram.NewMomenta(particles, ids, t, run.until, w.Level.C).Page(diagram.MomentumView{
		Frame: frame,
		Title: frameTitle(*f.run.frame) + ", at world time " + quantity.ShownTime(w.Seconds(t)),
		Along: f.along.word,
		Unit:  unit,
		Size:  size,
	}).Figure(), nil
}

func frameTitle(frame string) string {
	if frame == "" || frame == measure.WorldFrame {
		return "In the world frame"
	}
	if frame == measure.TotalsName {
		return "In the centre-of-momentum frame"
	}
	return "In the frame of " + frame
}
