package labviews

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab"
)

// A SliderGrid shows a lab's sliders. It takes no room while there are none.
type SliderGrid struct {
	Panel *fyne.Container

	host    *panels.Host
	lab     *lab.Lab
	columns int
	cells   []sliderCell
}

type sliderCell struct {
	name  string // the parameter's
	title *widget.Label
	bar   *widget.Slider
}

// NewSliderGrid lays the sliders out in so many columns. It is empty until Sync is called.
func NewSliderGrid(h *panels.Host, l *lab.Lab, columns int) *SliderGrid {
	return &SliderGrid{Panel: container.NewStack(), host: h, lab: l, columns: columns}
}

// Sync follows a change to the level or its settings. It tells whether the panel's size may have changed.
func (g *SliderGrid) Sync() (resized bool) {
	sliders := g.lab.Sliders()
	resized = !slices.EqualFunc(g.cells, sliders, func(cell sliderCell, slider lab.Slider) bool {
		return cell.name == slider.Name
	})
	if resized {
		g.rebuild(sliders)
	}
	for i, slider := range sliders {
		g.cells[i].show(slider)
	}
	return resized
}

func (c sliderCell) show(slider lab.Slider) {
	panels.SetText(c.title, slider.Title)

	bar := c.bar
	if bar.Min == slider.Min && bar.Max == slider.Max && bar.Step == slider.Step && bar.Value == slider.Value {
		return
	}
	bar.Min, bar.Max = slider.Min, slider.Max
	bar.Step = slider.Step
	bar.Value = slider.Value
	bar.Refresh()
}

func (g *SliderGrid) rebuild(sliders []lab.Slider) {
	const (
		titleWidth, rowHeight = 190, 30
		mostRows              = 3 // more of them scroll, so as to leave room for the view
	)

	g.cells = nil
	g.Panel.Objects = nil
	if len(sliders) == 0 {
		return
	}

	grid := container.NewGridWithColumns(min(g.columns, len(sliders)))
	for _, slider := range sliders {
		cell := sliderCell{
			name:  slider.Name,
			title: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
			bar:   widget.NewSlider(0, 1),
		}
		cell.bar.OnChanged = func(value float64) { g.lab.Slide(slider.Name, value) }
		cell.bar.OnChangeEnded = func(float64) { g.host.ReleaseFocus() }
		g.cells = append(g.cells, cell)
		grid.Add(container.NewBorder(nil, nil, panels.AtLeast(titleWidth, 0, cell.title), nil, cell.bar))
	}

	if len(sliders) > mostRows*g.columns {
		g.Panel.Add(panels.AtLeast(0, rowHeight*mostRows, container.NewVScroll(grid)))
	} else {
		g.Panel.Add(grid)
	}
}
