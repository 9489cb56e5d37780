package viewport

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/worldtest"
)

// A fixture is a viewport that draws nothing, with the test's goroutine as its UI thread.
type fixture struct {
	viewport *Viewport
	lab      *lab.Lab
	doc      *document.Document
	posted   chan func()
}

func (f *fixture) Document() *document.Document       { return f.doc }
func (*fixture) ViewChanged()                         {}
func (*fixture) StopPlaying()                         {}
func (*fixture) ShowContextMenu(fyne.Position, []int) {}

func newFixture(t *testing.T, level string) *fixture {
	f := &fixture{doc: document.New(worldtest.Plan(t, level).Source, ""), posted: make(chan func(), 1)}
	host := panels.NewHost(test.NewTempApp(t).NewWindow(""))
	f.lab = lab.New(lab.Front{Post: func(do func()) { f.posted <- do }}, nil)
	f.viewport = New(host, f, f.lab, new(settings.User))
	f.viewport.Reset()
	f.lab.Open(f.doc)
	f.lab.Edited()
	f.finishRuns()
	return f
}

func (f *fixture) finishRuns() {
	for !f.lab.Idle() {
		do := <-f.posted
		do()
	}
}

// filmFrame is the shot that a film would draw at a world time.
func (f *fixture) filmFrame(size image.Point, seconds float64) film.Shot {
	for {
		if shot := f.viewport.filmShot(size, seconds); shot != nil {
			return *shot
		}
		f.finishRuns()
	}
}

// renderedFrame is the shot that the render command makes: of a fresh world, run as far as the camera says.
func renderedFrame(t *testing.T, level string, sight camera.Sight, size image.Point, seconds float64) film.Shot {
	w := worldtest.Start(t, worldtest.Plan(t, level))
	now := w.Metres(seconds)
	if err := w.Settle(t.Context(), now); err != nil {
		t.Fatal(err)
	}

	spec := camera.From(w, objects.PlayerRef, now, size)
	spec.Sight = sight
	views := spec.Views()
	if err := camera.Settle(t.Context(), w, views); err != nil {
		t.Fatal(err)
	}
	return film.Shot{World: w, Views: views}
}

// tracedPixels draws a shot with one sample, and without its labels, which the editor words in its own way.
func tracedPixels(t *testing.T, shot film.Shot) []uint8 {
	shot.Samples = 1
	for i := range shot.Views {
		shot.Views[i].Label = ""
	}
	picture, err := shot.Trace(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return picture.Screen.Pix
}

// The player flies at 0.8c towards a sender 100 m away. Their instant meets that some 8 s on by world time, far past
// the level's end, and so shows balls that a run of one duration has not sent. The picture is narrow, so that its field
// of view could be mistaken for that of the Edit view, which is widened.
func TestEveryViewAndItsFilmAgreeWithRender(t *testing.T) {
	level := "c: 10\nduration: 1\nplayer: {position: [0, 0, 0], velocity: [0, 0, -0.8c], fov: 12}\n" +
		worldtest.Objects("id: gun, kind: sender, position: [0, -2, -100], direction: [0, 1, 0], speed: 0.1c, every: 1")
	size := image.Pt(32, 40)

	for mode, sight := range map[lab.Mode]camera.Sight{
		lab.SeenView:     camera.Seen,
		lab.MeasuredView: camera.Measured,
		lab.BothViews:    camera.Both,
		lab.TwoFrames:    camera.Frames,
	} {
		f := newFixture(t, level)
		f.lab.SetMode(mode)
		for _, seconds := range []float64{0, 0.9} {
			got, want := f.filmFrame(size, seconds), renderedFrame(t, level, sight, size, seconds)
			if !slices.Equal(tracedPixels(t, got), tracedPixels(t, want)) {
				t.Errorf("%s at %g s: the pictures differ", mode.Label(), seconds)
			}
			if !reflect.DeepEqual(got.Views, want.Views) {
				t.Errorf("%s at %g s: the views are\n%+v, not\n%+v", mode.Label(), seconds, got.Views, want.Views)
			}
		}
	}
}

func TestWhatIsHiddenLeavesThePictureWithItsRiders(t *testing.T) {
	level := worldtest.Objects("id: cart, kind: mover", "id: load, kind: prop, on: cart", "id: tree, kind: prop")
	f := newFixture(t, level)
	hidden := f.viewport.Hidden
	f.doc.Select(0)

	hidden.HideSelection()
	if !hidden.HasEntry(0) || !hidden.HasEntry(1) || hidden.HasEntry(2) {
		t.Errorf("the hidden entries are %v", hidden.ids)
	}
	if first := hidden.visibleWorld(); first == f.lab.Run().World || first != hidden.visibleWorld() {
		t.Error("the visible world is the whole one, or is made anew for each frame")
	}

	hidden.ShowAll()
	if hidden.visibleWorld() != f.lab.Run().World {
		t.Error("the whole world does not come back")
	}
}
