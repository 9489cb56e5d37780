package panels

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// eventsTab is the table that run prints.
type eventsTab struct {
	*Dock
	worker Worker
	table  *widget.Table
	filter *Field
	count  *widget.Label
	wanted listing
	shown  listing
	rows   []listed
	sized  float32
}

// A listing says which events to list.
type listing struct {
	world  *world.World
	frame  spacetime.Vec4
	filter string
}

type listed struct {
	*sim.Event
	t float64
	n int
}

var eventHeads = []struct {
	column int
	title  string
	width  float32
}{{4, "t (s)", 62}, {1, "event", 60}, {2, "object", 84}, {8, "τ (s)", 62}, {5, "x (m)", 62}, {6, "y (m)", 62}, {7, "z (m)", 62}, {9, "λ (nm)", 62}, {3, "with", 100}}

func newEvents(d *Dock) tab {
	t := &eventsTab{Dock: d, filter: d.host.Field(func() {}), count: widget.NewLabel("")}
	t.filter.PlaceHolder, t.filter.OnChanged = "Filter, as in: detect eye", func(string) { t.list() }
	label := func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateClip} }
	t.table = widget.NewTable(func() (int, int) { return len(t.rows), len(eventHeads) }, label, func(at widget.TableCellID, o fyne.CanvasObject) {
		Write(o.(*widget.Label), t.cell(at))
	})
	t.table.ShowHeaderRow, t.table.CreateHeader = true, func() fyne.CanvasObject { return Heading("") }
	t.table.UpdateHeader = func(at widget.TableCellID, o fyne.CanvasObject) {
		Write(o.(*widget.Label), eventHeads[max(at.Col, 0)].title)
	}
	t.table.OnSelected = func(at widget.TableCellID) {
		if t.table.UnselectAll(); t.shown.world == t.World && at.Row >= 0 {
			t.picks.add(t.rows[at.Row].Event)
		}
		go fyne.Do(d.host.Done) // a table takes the keyboard after this call
	}
	bar := container.NewBorder(nil, nil, nil, row(t.count, d.host.Button("", theme.DocumentSaveIcon(), "Save these events as CSV", t.save)), t.filter)
	return tab{container.NewBorder(bar, nil, nil, nil, t.table), t.list}
}

func (t *eventsTab) cell(at widget.TableCellID) string {
	r, w := t.rows[at.Row], t.shown.world
	e := measure.Describe(w, r.Event, t.shown.frame)
	value, scale := e.Row(r.n)[eventHeads[at.Col].column], math.Abs(r.At.T)+r.At.S.Len()
	if x, ok := value.(float64); ok && strings.HasSuffix(eventHeads[at.Col].title, "(s)") {
		return figures(w.Seconds(scale), x)
	} else if ok {
		return figures(scale, x)
	}
	return measure.Cell(value, 5)
}

func (t *eventsTab) list() {
	for i := 0; i < len(eventHeads) && t.sized != Em(1); i++ {
		t.table.SetColumnWidth(i, Em(eventHeads[i].width))
	}
	wanted := listing{t.World, first(t.frame()), t.filter.Text}
	if t.sized = Em(1); wanted == t.wanted {
		return
	}
	t.wanted = wanted
	end := t.end()
	t.worker.Do(func(context.Context) func() {
		rows := wanted.rows(end)
		return func() {
			t.shown, t.rows = wanted, rows
			Write(t.count, fmt.Sprint(len(rows)))
			t.table.Refresh()
		}
	})
}

// rows is the events that have every word of the filter in their type or a name, numbered as run numbers them.
func (l listing) rows(end float64) (rows []listed) {
	w, words := l.world, strings.Fields(strings.ToLower(l.filter))
	for i := range w.Events {
		if e := &w.Events[i]; e.At.T <= end*(1+1e-13) {
			rows = append(rows, listed{e, l.frame.RestFromWorld(e.At).T, i})
		}
	}
	slices.SortFunc(rows, func(a, b listed) int { return cmp.Or(cmp.Compare(a.t, b.t), a.n-b.n) })
	for i := range rows {
		rows[i].n = i + 1
	}
	names := func(r sim.Ref, word string) bool {
		return r != sim.Nobody && strings.Contains(strings.ToLower(w.Body(r).ID), word)
	}
	return slices.DeleteFunc(rows, func(e listed) bool {
		return slices.ContainsFunc(words, func(word string) bool {
			return !strings.Contains(string(e.Type), word) && !names(e.Object, word) && !names(e.Other, word)
		})
	})
}

func (t *eventsTab) save() {
	rows, from := t.rows, t.shown
	t.host.Export("events", []string{".csv"}, func(_ context.Context, path string) error {
		table := measure.Table{Columns: measure.EventColumns}
		for _, r := range rows {
			e := measure.Describe(from.world, r.Event, from.frame)
			table.Rows = append(table.Rows, e.Row(r.n))
		}
		return table.Save(path)
	})
}
