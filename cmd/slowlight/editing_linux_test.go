package main

import (
	"encoding/json"
	"image"
	"math"
	"os/exec"
	"slices"
	"strings"

	"slowlight/editor/panels/panelstest"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

// openEditor goes past the start screen, and waits until the view shows the green ground.
func (d *desktop) openEditor(title string, args ...string) *exec.Cmd {
	d.Helper()
	editor := d.open(title, args...)
	if len(args) == 0 {
		d.clickOn("To the editor")
	}

	ground := d.inView(0.52, 0.85)
	d.waitUntil("the editor shows the ground", func() bool {
		colour := d.screenshot().RGBAAt(ground.X, ground.Y)
		return colour.G > colour.R+15 && colour.G > colour.B+15
	})
	return editor
}

// inView is a place in the 3D view, by shares of its width and height.
func (d *desktop) inView(x, y float64) image.Point {
	d.Helper()
	view := d.find(panelstest.Picture)
	return view.Min.Add(image.Pt(int(x*float64(view.Dx())), int(y*float64(view.Dy()))))
}

// addObject takes a kind from the palette, and places it in the view.
func (d *desktop) addObject(kind string, x, y float64) {
	d.Helper()
	d.clickOn(kind)
	d.click(d.inView(x, y))
}

// setField types into the inspector's field of a name, and with more values, into the boxes after it.
func (d *desktop) setField(name string, values ...string) {
	const labelToBox = 150 // pixels
	d.Helper()
	label := d.find(name)
	d.click(image.Pt(label.Min.X+labelToBox, (label.Min.Y+label.Max.Y)/2))

	for i, value := range values {
		if i > 0 {
			d.send("key Tab")
		}
		d.typeOver(value)
	}
	d.send("key Return")
}

// runEditorCommand finds one of the editor's commands by some words of it.
func (d *desktop) runEditorCommand(words string) {
	d.Helper()
	d.send("key ctrl+shift+p")
	d.answerDialog("Find a command", words)
}

// saveLevel gives the level a name if it has none, and returns the file's text.
func (d *desktop) saveLevel(name string) string {
	d.Helper()
	d.send("key ctrl+s")
	if strings.HasPrefix(d.title(), "Untitled") {
		d.answerDialog("Save the level", strings.TrimSuffix(name, ".yaml"))
	}
	d.waitForTitle(name + " - ")
	return d.readFile(name)
}

// A runReport is what slowlight run prints.
type runReport struct{ measure.Report }

func (d *desktop) runLevel(file string, flags ...string) runReport {
	d.Helper()
	out := d.run("slowlight", append([]string{"run", file, "--format", "json"}, flags...)...)
	var report runReport
	d.must(json.Unmarshal([]byte(out), &report.Report))
	return report
}

func (r runReport) object(id string) measure.Object {
	return r.Objects[slices.IndexFunc(r.Objects, func(o measure.Object) bool { return o.ID == id })]
}

func (r runReport) events(eventType sim.EventType, id string) []measure.Event {
	var found []measure.Event
	for _, event := range r.Events {
		if event.Type == eventType && event.Object == id {
			found = append(found, event)
		}
	}
	return found
}

func distance(a, b measure.Triple) float64 {
	return math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2])
}
