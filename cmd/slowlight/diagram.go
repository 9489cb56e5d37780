package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
)

func diagramCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diagram LEVEL [ID...] -o FILE",
		Short: "Draw a spacetime diagram",
		Long: "Draws worldlines with ticks of proper time, light, signals and events, in any frame, as SVG or PNG.\n" +
			"The objects that are named are drawn bold, with their ends. With --time it adds an observer's past light cone and line\n" +
			"of simultaneity. It shows the part of the run in which things happen, or with --until, all up to then.",
		Example: "  slowlight diagram twins -o twins.svg --frame traveller@1\n  slowlight diagram twins traveller -o turn.png --from traveller --time 5",
		Args:    takes(1, 100),
	}
	run, observer, size := runFlags(cmd), observerFlags(cmd), sizeFlag(cmd)
	axis := choiceFlag(cmd, "along", "the direction across the page; motion is that of the fastest object", diagram.Axes...)
	output := outputFlag(cmd, "the `FILE` to write: .svg or .png")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		done, err := run.do(cmd, args[0])
		if err != nil {
			return err
		}
		if err := done.RequireFlat("a Minkowski diagram"); err != nil {
			return err
		}
		chosen := make([]sim.Ref, len(args)-1)
		for i, id := range args[1:] {
			if chosen[i], err = done.Find(id); err != nil {
				return err
			}
		}
		scale := max(1, float64(min(size.X, size.Y))/720) // a larger picture is a sharper one
		page := diagram.NewSheet(done.World, done.until, chosen).Page(diagram.View{
			Frame: done.frame, Title: "Frame: " + cmp.Or(*run.frame, measure.WorldFrame), Axis: axis.index(),
			Size: diagram.Point{X: float64(size.X) / scale, Y: float64(size.Y) / scale}, Zoom: 1,
			Whole: run.until.given, Focus: diagram.Vec4{T: done.Metres(observer.time.seconds)},
		})
		figure := page.Figure()
		if observer.time.given || cmd.Flags().Changed("from") {
			r, t, err := observer.find(cmd, done.World)
			if err != nil {
				return err
			}
			figure = page.Moment(figure, r, t)
		}
		return figure.Save(*output, scale)
	}
	return cmd
}
