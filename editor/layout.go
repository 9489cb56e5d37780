package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"slowlight/editor/labviews"
	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/settings"
)

// A layoutKey names a size in the user's saved settings, and so must never change.
type layoutKey = string

// A split's size is the share of its first half. The window's is in points.
const (
	leftSplit    layoutKey = "left"    // an author's side panels, and the rest
	lessonSplit  layoutKey = "lesson"  // a student's lesson, and the rest
	rightSplit   layoutKey = "right"   // the views, and the inspector
	paletteSplit layoutKey = "palette" // the palette, and the outliner
	dockSplit    layoutKey = "dock"    // the 3D view, and the dock
	windowWidth  layoutKey = "width"
	windowHeight layoutKey = "height"
)

// defaultSizes hold until the user changes them.
var defaultSizes = map[layoutKey]float64{
	leftSplit:    0.195,
	lessonSplit:  0.25,
	rightSplit:   0.69,
	paletteSplit: 0.635,
	dockSplit:    0.48,
	windowWidth:  1280,
	windowHeight: 700,
}

// A saved size of the window is brought within these, in case the file is damaged.
const minWindowWidth, minWindowHeight, maxWindowSide = 640, 400, 8000

// A windowLayout holds the splits between the window's panels.
type windowLayout struct {
	host   *panels.Host
	splits map[layoutKey]*container.Split
	// outer has the left side in its first half, and all the other panels in its second.
	outer *container.Split

	// cover, which may be nil, shows in place of body.
	body, cover fyne.CanvasObject

	// adding has the palette, below what is unlocked.
	adding    fyne.CanvasObject
	unlocked  *unlockedList
	bench     *labviews.BenchBar
	inspector fyne.CanvasObject
	lesson    fyne.CanvasObject // nil if there is none
	// sideShare is the width that the side panels will have again, while an author's lesson page has their place.
	sideShare *float64
}

// layOut fills the window, at the sizes that the user last had.
func (e *Editor) layOut(parts roleParts) {
	// The active tool's options lie this far below the top of the view, clear of its label.
	const optionsTop = 30

	l := &windowLayout{
		host:      e.host,
		splits:    map[layoutKey]*container.Split{},
		bench:     labviews.NewBenchBar(e.host, e.lab),
		inspector: e.inspector.Panel,
		lesson:    parts.lessonPanel,
		cover:     parts.cover,
	}
	e.layout = l

	options := container.NewVBox(
		panels.AtLeast(0, optionsTop, layout.NewSpacer()),
		container.NewCenter(e.viewport.Tools.Options),
	)
	overViews := container.NewPadded(container.NewBorder(options, container.NewHBox(e.tour.panel), nil, nil))
	views := l.add(dockSplit, container.NewHSplit(e.viewport, labviews.NewDockPanel(e.host, e.lab.Dock).Panel))
	timeline := labviews.NewTimelineBar(e.host, e.lab.Timeline)
	belowViews := container.NewVBox(l.bench.Panel, timeline.Panel, e.sliders.Panel, e.problems.panel)
	middle := container.NewBorder(nil, belowViews, nil, nil, container.NewStack(views, overViews))

	l.unlocked = newUnlockedList(e)
	l.adding = container.NewBorder(l.unlocked.panel, nil, nil, nil, e.palette.Panel)
	left := container.NewStack(l.add(paletteSplit, container.NewVSplit(l.adding, e.outliner.Panel)))
	if l.lesson != nil {
		left.Add(l.lesson)
	}
	right := l.add(rightSplit, container.NewHSplit(middle, l.inspector))
	l.outer = l.add(parts.leftSplit, container.NewHSplit(left, right))

	// These scroll only with large text on a small screen, where the window could otherwise not be made to fit.
	l.body = container.NewBorder(container.NewHScroll(e.toolbar.panel), nil, nil, nil, container.NewScroll(l.outer))
	content := container.NewStack(l.body, e.startScreen.panel)
	if l.cover != nil {
		l.cover.Hide()
		content.Add(l.cover)
	}
	e.host.Window.SetContent(container.NewBorder(parts.banner, e.host.Status, nil, nil, content))
	l.arrange(e.user.Layout)
}

func (l *windowLayout) add(key layoutKey, split *container.Split) *container.Split {
	l.splits[key] = split
	return split
}

// arrange sizes the window and its splits. A size that is missing has its default.
func (l *windowLayout) arrange(sizes map[layoutKey]float64) {
	size := func(key layoutKey, least, most float64) float64 {
		return min(max(cmp.Or(sizes[key], defaultSizes[key]), least), most)
	}

	for key, split := range l.splits {
		split.SetOffset(size(key, 0, 1))
	}
	width := size(windowWidth, minWindowWidth, maxWindowSide)
	height := size(windowHeight, minWindowHeight, maxWindowSide)
	l.host.Window.Resize(fyne.NewSize(float32(width), float32(height)))
}

// save keeps the sizes of the window and its splits for the next time.
func (l *windowLayout) save(user *settings.User) {
	window := l.host.Window
	l.narrowLeft()
	err := user.Change(func(user *settings.User) {
		for key, split := range l.splits {
			user.Layout[key] = split.Offset
		}
		if size := window.Canvas().Size(); !window.FullScreen() && !size.IsZero() {
			user.Layout[windowWidth] = float64(size.Width)
			user.Layout[windowHeight] = float64(size.Height)
		}
	})
	l.host.Report(err)
}

// refresh follows the coming or going of the dock, or of a panel below the views.
func (l *windowLayout) refresh() {
	l.splits[dockSplit].Refresh()
	l.splits[rightSplit].Refresh()
}

// showCover shows the role's cover in place of all the panels, or those again.
func (l *windowLayout) showCover(shown bool) {
	panels.SetVisible(l.cover, shown)
	panels.SetVisible(l.body, !shown)
	l.host.Window.Content().Refresh()
}

func (l *windowLayout) sidesShown() bool { return l.outer.Leading.Visible() }

// showSides shows or hides the side panels. Those that edit show only while the level may be edited.
func (l *windowLayout) showSides(shown, editing bool) {
	editing = editing && !l.isWriting()
	panels.SetVisible(l.outer.Leading, shown)
	panels.SetVisible(l.inspector, shown && editing)
	panels.SetVisible(l.splits[paletteSplit], editing)
	if l.lesson != nil {
		panels.SetVisible(l.lesson, !editing)
	}
	l.outer.Refresh()
}

// isWriting tells whether an author's lesson page has the left side.
func (l *windowLayout) isWriting() bool { return l.sideShare != nil }

// widenLeft lends the left side to the lesson page.
func (l *windowLayout) widenLeft(share float64) {
	if !l.isWriting() {
		l.sideShare = new(l.outer.Offset)
	}
	l.outer.Offset = share
}

// narrowLeft gives it back to the side panels.
func (l *windowLayout) narrowLeft() {
	if l.isWriting() {
		l.outer.Offset = *l.sideShare
		l.sideShare = nil
	}
}

// showSides with false gives the whole window to the view and the dock, for a lecture.
func (e *Editor) showSides(shown bool) {
	e.layout.showSides(shown, e.Editing())
	e.ViewChanged()
}

// toggleTab opens the dock at a tab, or closes it if it is there.
func (e *Editor) toggleTab(tab dock.Tab) {
	e.StopPlaying()
	if e.lab.Dock.Tab() == tab {
		tab = dock.Closed
	}
	e.lab.OpenTab(tab)
}
