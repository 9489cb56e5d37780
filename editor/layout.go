package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"slowlight/editor/panels"
	"slowlight/runtime/settings"
)

// firstLayout holds the shares of the splits, and the window's size, until the user changes them.
var firstLayout = map[string]float64{"left": 0.165, "lesson": 0.25, "right": 0.69, "palette": 0.565, "dock": 0.48, "width": 1280, "height": 700}

func (e *Editor) layOut() {
	e.splits = map[string]*container.Split{}
	split := func(name string, s *container.Split) *container.Split {
		e.splits[name] = s
		return s
	}
	over := container.NewPadded(container.NewBorder(
		container.NewVBox(panels.AtLeast(0, 30, layout.NewSpacer()), container.NewCenter(e.viewport.options)), container.NewHBox(e.tour.panel), nil, nil))
	views := split("dock", container.NewHSplit(e.viewport, e.dock.Panel))
	middle := container.NewBorder(nil, container.NewVBox(e.timeline.Panel, e.sliders.Panel, e.problems.panel), nil, nil, container.NewStack(views, over))
	left, name := container.NewStack(split("palette", container.NewVSplit(e.palette.panel, e.outliner.panel))), "left"
	if e.student != nil {
		left.Add(e.student.lesson.Panel)
		name = "lesson"
	}
	e.panes = split(name, container.NewHSplit(left, split("right", container.NewHSplit(middle, e.inspector.panel))))
	// They scroll only with large text on a small screen, where the window could otherwise not be made to fit.
	all := container.NewBorder(container.NewHScroll(e.toolbar.panel), nil, nil, nil, container.NewScroll(e.panes))
	e.Window.SetContent(container.NewBorder(e.files.banners, e.Status, nil, nil, container.NewStack(all, e.welcome.panel)))
	e.arrange(e.user.Layout)
}

func (e *Editor) arrange(sizes map[string]float64) {
	size := func(name string) float64 { return cmp.Or(sizes[name], firstLayout[name]) }
	for name, split := range e.splits {
		split.SetOffset(min(max(size(name), 0), 1))
	}
	e.Window.Resize(fyne.NewSize(float32(min(max(size("width"), 640), 8000)), float32(min(max(size("height"), 400), 8000))))
}

// layOutAgain follows a panel's coming or going.
func (e *Editor) layOutAgain() {
	for _, name := range []string{"dock", "right"} {
		e.splits[name].Refresh()
	}
}

// remember saves the sizes of the window and its panels.
func (e *Editor) remember() {
	e.Report(e.user.Change(func(u *settings.User) {
		for name, split := range e.splits {
			u.Layout[name] = split.Offset
		}
		if size := e.Window.Canvas().Size(); !e.Window.FullScreen() && !size.IsZero() {
			u.Layout["width"], u.Layout["height"] = float64(size.Width), float64(size.Height)
		}
	}))
}

func (e *Editor) dress(change func(*settings.User)) {
	e.Report(e.user.Change(change))
	panels.Dress(e.app, e.user)
	e.toolbar.sync()
	e.inspector.forget()
	e.sync()
}

func (e *Editor) toggleDock(tab panels.Tab) {
	if e.stop(); e.dock.Tab() == tab {
		tab = panels.Closed
	}
	e.openDock(tab)
}

func (e *Editor) openDock(tab panels.Tab) {
	if tab != panels.Closed && !e.student.reveal(func() { e.openDock(tab) }) {
		return
	}
	e.dock.Open(tab)
	e.layOutAgain()
	e.viewport.changed()
}

func (e *Editor) sidesShown() bool { return e.panes.Leading.Visible() }

// toggleSides gives the whole window to the view and the dock, for a lecture.
func (e *Editor) toggleSides() { e.showSides(!e.sidesShown()) }

func (e *Editor) showSides(shown bool) {
	show := map[bool]func(fyne.CanvasObject){false: fyne.CanvasObject.Hide, true: fyne.CanvasObject.Show}
	show[shown](e.panes.Leading)
	show[shown && e.editing()](e.inspector.panel)
	if show[e.editing()](e.splits["palette"]); e.student != nil {
		show[!e.editing()](e.student.lesson.Panel)
	}
	e.panes.Refresh()
	e.viewport.changed()
}
