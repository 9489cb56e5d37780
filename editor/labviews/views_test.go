package labviews

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/world/worldtest"
)

// twinsLab is the built-in lab, which lasts 22 s, after its first run. No later work of its workers comes back.
func twinsLab(t *testing.T) (*panels.Host, *lab.Lab) {
	const mostPosted = 16

	doc, err := document.Open("twins")
	if err != nil {
		t.Fatal(err)
	}
	posted := make(chan func(), mostPosted)
	l := lab.New(lab.Front{Post: func(do func()) { posted <- do }}, nil)
	l.Open(doc)
	l.Edited()
	simulated := <-posted
	simulated()

	host := panels.NewHost(test.NewTempApp(t).NewWindow(""))
	return host, l
}

func TestTheTimelineBarShowsAndSetsTheTime(t *testing.T) {
	host, l := twinsLab(t)
	bar := NewTimelineBar(host, l.Timeline)

	bar.track.Resize(fyne.NewSize(200+2*trackSideMargin, 20))
	press := &desktop.MouseEvent{}
	press.Position.X = trackSideMargin + 50
	bar.track.MouseDown(press)
	worldtest.Near(t, "a quarter of the way along", l.Timeline.Seconds(), 5.5, 1e-6)

	bar.time.SetText("1500 ms")
	bar.time.FocusLost()
	worldtest.Near(t, "a typed time", l.Timeline.Seconds(), 1.5, 1e-12)
	if bar.time.Text != l.Timeline.Text() {
		t.Errorf("the field shows %q at %s", bar.time.Text, l.Timeline.Text())
	}
}

func TestTheDockPanelFollowsTheTabAndTheFrame(t *testing.T) {
	host, l := twinsLab(t)
	panel := NewDockPanel(host, l.Dock)
	if panel.Panel.Visible() {
		t.Error("a closed dock shows")
	}

	l.OpenTab(dock.EventsTab)
	for tab, page := range panel.pages {
		if page.Visible() != (tab == dock.EventsTab) {
			t.Errorf("with the events open, tab %d shows: %v", tab, page.Visible())
		}
	}

	panel.frames.list.SetSelected("traveller's frame")
	if id := l.Dock.FrameID(); id != "traveller" {
		t.Errorf("the list chose the frame of %q", id)
	}
	panel.beta.SetValue(0.5)
	worldtest.Near(t, "the frame's β", l.Dock.Beta(), 0.5, 1e-12)
	if shown := panel.frames.list.Selected; shown != "Frame at 0.500c" {
		t.Errorf("the list shows %q", shown)
	}
}
