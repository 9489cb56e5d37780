package panels

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// plotTab plots a quantity of the chosen objects against time, or against a parameter.
type plotTab struct {
	*Dock
	easel             *easel
	measurer, painter Worker
	quantity, against *widget.Select
	asked             string // describes the question that table answers, or is about to
	table             measure.Table
	plot              diagram.Plot
}

const againstTime = "time"

func newPlot(d *Dock) tab {
	t := &plotTab{Dock: d}
	t.easel = newEasel(t.paint)
	t.quantity, t.against = d.host.Select([]string{"proper time"}, func(int) { t.ask() }), d.host.Select([]string{againstTime}, func(int) { t.ask() })
	bar := container.NewBorder(nil, nil, nil, d.host.Button("", theme.DocumentSaveIcon(), "Save the plot as SVG, PNG or CSV", t.save),
		container.NewGridWithColumns(2, t.quantity, container.NewBorder(nil, nil, widget.NewLabel("by"), nil, t.against)))
	return tab{container.NewBorder(bar, nil, nil, nil, t.easel), t.ask}
}

// subjects is the bodies to plot: the chosen or, with none, the clocks and the player.
func (t *plotTab) subjects() []sim.Ref {
	const most = 5
	all := slices.Clone(t.Chosen[:min(len(t.Chosen), most)])
	for r := sim.Ref(len(t.World.Level.Objects)); len(t.Chosen) == 0 && r >= 0; r-- {
		if t.World.Body(r).Dial == sim.ClockDial || (r == objects.PlayerRef && all == nil) {
			all = slices.Insert(all[:min(len(all), most-1)], 0, r)
		}
	}
	return all
}

// offer lists what can be plotted. Against a parameter, that includes the first event of each type that the first body has.
func (t *plotTab) offer(first sim.Ref) {
	against, quantities := []string{againstTime}, slices.Sorted(maps.Keys(measure.Quantities))
	for _, p := range t.World.Level.Params {
		if p.Bounded() && (t.Slides == nil || t.Slides(&p)) {
			against = append(against, p.Name)
		}
	}
	Offer(t.against, against, against[max(slices.Index(against, t.against.Selected), 0)])
	for i := 0; i < min(len(t.World.Events), 10_000) && t.against.Selected != againstTime; i++ {
		if e := &t.World.Events[i]; e.Object == first && !slices.Contains(quantities, string(e.Type)+":count") {
			for _, of := range []string{"count", "t", "proper_time", "wavelength"} {
				if of != "wavelength" || e.Wavelength > 0 {
					quantities = append(quantities, string(e.Type)+":"+of)
				}
			}
		}
	}
	for i := range quantities {
		quantities[i] = strings.ReplaceAll(quantities[i], "_", " ")
	}
	if !slices.Contains(quantities, t.quantity.Selected) {
		Offer(t.quantity, quantities, "proper time")
	}
	t.quantity.Options = quantities
}

func (t *plotTab) ask() {
	subjects, s := t.subjects(), t.Subject
	if len(subjects) == 0 {
		subjects = []sim.Ref{objects.PlayerRef}
	}
	t.offer(subjects[0])
	frame, title := t.frame()
	quantity, param := strings.ReplaceAll(t.quantity.Selected, " ", "_"), s.World.Level.Param(t.against.Selected)
	plot := diagram.Plot{Title: title, Across: "t (s)", Up: t.quantity.Selected}
	if unit := measure.Units[quantity[strings.LastIndex(quantity, ":")+1:]]; unit != "" {
		plot.Up += " (" + unit + ")"
	}
	asked := fmt.Sprintf("%p %v %v %v", s.World, subjects, quantity, frame)
	if t.against.SelectedIndex() > 0 { // moving its own slider only moves the cursor
		others := maps.Clone(s.Plan.Settings)
		delete(others, param.Name)
		asked = fmt.Sprintf("%p %v %v %v %v %v %v", s.Plan.Source, others, subjects, quantity, param.Name, t.frameID, t.boost)
	}
	if t.paint(); asked == t.asked {
		return
	}
	t.asked = asked
	if t.against.SelectedIndex() > 0 {
		t.sweep(plot, subjects, quantity, *param)
		return
	}
	t.measurer.Do(func(context.Context) func() {
		table := measure.Table{Columns: []string{"id", "t", quantity}}
		for _, r := range subjects {
			series := diagram.Series{Name: s.World.Body(r).ID}
			for _, row := range measure.Course(s.World, r, quantity, s.end(), frame).Rows {
				series.Points = append(series.Points, diagram.Point{X: value(row[0]), Y: value(row[1])})
				table.Rows = append(table.Rows, append([]any{series.Name}, row...))
			}
			plot.Series = append(plot.Series, series)
		}
		return func() { t.answer(plot, table) }
	})
}

func (t *plotTab) sweep(plot diagram.Plot, subjects []sim.Ref, quantity string, param objects.Param) {
	const steps = 40
	sweep, boost, id := measure.Sweep{Plan: t.Plan, Param: param.Name}, t.boost, t.frameID
	if sweep.Frame = func(*world.World) (spacetime.Vec4, error) { return cmp.Or(boost, spacetime.AtRest), nil }; id != "" {
		sweep.Frame = func(w *world.World) (spacetime.Vec4, error) { return measure.Frame(w, id+"@0") }
	}
	step := (param.Max - param.Min) / steps
	if param.Step > 0 {
		step = param.Step * math.Ceil(step/param.Step)
	}
	sweep.Values, _ = measure.Steps(param.Min, param.Max, step)
	for _, r := range subjects {
		plot.Series = append(plot.Series, diagram.Series{Name: t.World.Body(r).ID})
		sweep.Columns = append(sweep.Columns, t.World.Body(r).ID+":"+quantity)
	}
	if plot.Across = strings.TrimSuffix(cmp.Or(param.Label, param.Name)+" ("+param.Unit+")", " ()"); !strings.Contains(quantity, ":") {
		plot.Title += ", at the end of the run"
	}
	t.answer(diagram.Plot{Title: "Running the level for each value…", Across: plot.Across, Up: plot.Up}, measure.Table{})
	t.measurer.DoLong(func(ctx context.Context) func() {
		table, err := sweep.Table(ctx)
		for _, row := range table.Rows {
			for i := range plot.Series {
				plot.Series[i].Points = append(plot.Series[i].Points, diagram.Point{X: value(row[0]), Y: value(row[i+1])})
			}
		}
		return func() { t.host.Report(err); t.answer(plot, table) }
	})
}

// value is a cell's number, or NaN.
func value(cell any) float64 {
	switch x := cell.(type) {
	case float64:
		return x
	case int:
		return float64(x)
	}
	return math.NaN()
}

func (t *plotTab) answer(plot diagram.Plot, table measure.Table) {
	t.plot, t.table = plot, table
	t.paint()
}

func (t *plotTab) paint() {
	if t.World == nil || t.easel.paper.scale == 0 {
		return
	}
	plot, paper := t.plot, t.easel.paper
	if plot.Cursor = math.NaN(); t.against.SelectedIndex() > 0 {
		plot.Cursor = t.World.Level.Param(t.against.Selected).Value
	} else if subjects := t.subjects(); len(subjects) > 0 {
		plot.Cursor = t.World.Seconds(first(t.frame()).RestFromWorld(t.World.Body(subjects[0]).Path.At(t.now()).Event).T)
	}
	t.painter.Do(func(context.Context) func() {
		picture := plot.Figure(paper.size, paper.dark).Image(paper.scale)
		return func() { t.easel.show(picture) }
	})
}

func (t *plotTab) save() {
	plot, table := t.plot, t.table
	plot.Cursor = math.NaN()
	t.host.Export("plot", []string{".svg", ".png", ".csv"}, func(_ context.Context, path string) error {
		if strings.EqualFold(filepath.Ext(path), ".csv") {
			return table.Save(path)
		}
		return plot.Figure(diagram.Point{X: printed.size.X, Y: printed.size.Y * 2 / 3}, false).Save(path, printed.scale)
	})
}
