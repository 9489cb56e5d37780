// Package labviews has the Fyne views of package lab's models. They hold no rules of their own.
//
// DockPanel has the tabs beside the picture: the diagram, the events, the plot and the energy. BenchBar, TimelineBar
// and SliderGrid stand below the picture.
package labviews

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/glossary"
)

// A DockPanel shows a lab's dock: the choice of frame, the open tab, and what is read off the picked events.
type DockPanel struct {
	// Panel is hidden while the dock is closed.
	Panel fyne.CanvasObject

	dock     *dock.Dock
	frames   *choiceList
	beta     *widget.Slider
	pages    map[dock.Tab]fyne.CanvasObject
	events   *eventsPage
	pickText *widget.Label
}

// NewDockPanel makes a panel that follows a dock.
func NewDockPanel(h *panels.Host, model *dock.Dock) *DockPanel {
	const leastWidth, pickTextHeight = 200, 46 // two lines

	p := &DockPanel{
		dock:     model,
		frames:   newChoiceList(h, nil, model.ChooseFrame),
		beta:     widget.NewSlider(-dock.MaxBeta, dock.MaxBeta),
		events:   newEventsPage(h, model.Events),
		pickText: panels.Paragraph(""),
	}
	p.beta.Step = dock.BetaStep
	p.beta.Value = 0
	p.beta.OnChanged = model.SetBeta
	p.beta.OnChangeEnded = func(float64) { h.ReleaseFocus() }

	p.pages = map[dock.Tab]fyne.CanvasObject{
		dock.DiagramTab: newDiagramPage(h, model.Diagram),
		dock.EventsTab:  p.events.panel,
		dock.PlotTab:    newPlotPage(h, model.Plot),
		dock.EnergyTab:  newEnergyPage(h, model.Energy),
	}
	pages := container.NewStack(p.pages[dock.DiagramTab], p.pages[dock.EventsTab], p.pages[dock.PlotTab],
		p.pages[dock.EnergyTab])
	beta := container.NewBorder(nil, nil, termButton(h, glossary.Beta), nil, p.beta)
	top := container.NewGridWithColumns(2, p.frames.list, beta)
	bottom := panels.AtLeast(leastWidth, pickTextHeight, container.NewVScroll(p.pickText))
	p.Panel = container.NewBorder(top, bottom, nil, nil, pages)

	model.Changed = p.sync
	p.sync()
	return p
}

func (p *DockPanel) sync() {
	// A smaller difference is rounding, and moving the slider by that would only paint the window again.
	const sameBeta = 1e-9

	for tab, page := range p.pages {
		panels.SetVisible(page, tab == p.dock.Tab() && p.dock.TabAvailable())
	}
	panels.SetVisible(p.Panel, p.dock.Tab() != dock.Closed)
	if !p.dock.Ready() {
		return
	}

	frames, inUse := p.dock.FrameChoices()
	p.frames.offer(frames, inUse.Label)
	if beta := p.dock.Beta(); math.Abs(beta-p.beta.Value) > sameBeta {
		p.beta.Value = beta
		p.beta.Refresh()
	}
	panels.SetText(p.pickText, p.dock.PickText())
	p.events.table.followTextSize()
}

// dockPage lays out a tab: a bar of controls with buttons at its right, above the content.
func dockPage(controls, buttons, content fyne.CanvasObject) fyne.CanvasObject {
	bar := container.NewBorder(nil, nil, nil, buttons, controls)
	return container.NewBorder(bar, nil, nil, nil, content)
}

// labelled puts a word before a control.
func labelled(word string, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, widget.NewLabel(word), nil, control)
}
