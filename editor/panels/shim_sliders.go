package panels

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/objects"
)

// Sliders try values of a level's parameters. They take no room while there are none.
type Sliders struct {
	Panel   *fyne.Container
	host    *Host
	set     func(name string, value float64)
	columns int
	rows    []*slider
}

type slider struct {
	name  string
	title *widget.Label
	bar   *widget.Slider
}

// NewSliders lays them out in so many columns.
func NewSliders(h *Host, columns int, set func(name string, value float64)) *Sliders {
	return &Sliders{Panel: container.NewStack(), host: h, set: set, columns: columns}
}

// Show has a slider for each parameter with a range. It tells whether the panel's size may have changed.
func (s *Sliders) Show(params []objects.Param) (resized bool) {
	params = slices.DeleteFunc(slices.Clone(params), func(p objects.Param) bool { return !p.Bounded() })
	if resized = !slices.EqualFunc(s.rows, params, func(r *slider, p objects.Param) bool { return r.name == p.Name }); resized {
		s.build(params)
	}
	for i, p := range params {
		r, step := s.rows[i], cmp.Or(p.Step, (p.Max-p.Min)/100)
		Write(r.title, cmp.Or(p.Label, p.Name)+" = "+objects.Tidy(p.Value)+" "+p.Unit)
		if b := r.bar; b.Min != p.Min || b.Max != p.Max || b.Step != step || b.Value != p.Value {
			b.Min, b.Max, b.Step, b.Value = p.Min, p.Max, step, p.Value
			b.Refresh()
		}
	}
	return resized
}

func (s *Sliders) build(params []objects.Param) {
	const mostRows = 3
	s.rows, s.Panel.Objects = nil, nil
	grid := container.NewGridWithColumns(max(min(s.columns, len(params)), 1))
	for _, p := range params {
		r := &slider{p.Name, &widget.Label{Truncation: fyne.TextTruncateEllipsis}, widget.NewSlider(0, 1)}
		r.bar.OnChanged = func(x float64) {
			tidy, _ := strconv.ParseFloat(objects.Tidy(x), 64)
			s.set(p.Name, min(max(tidy, r.bar.Min), r.bar.Max))
		}
		r.bar.OnChangeEnded = func(float64) { s.host.Done() }
		s.rows = append(s.rows, r)
		grid.Add(container.NewBorder(nil, nil, AtLeast(190, 0, r.title), nil, r.bar))
	}
	if len(params) > mostRows*s.columns {
		s.Panel.Add(AtLeast(0, 30*mostRows, container.NewVScroll(grid)))
	} else if len(params) > 0 {
		s.Panel.Add(grid)
	}
}
