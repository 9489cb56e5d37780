package main

import (
	"image"
	"image/png"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slowlight/editor/panels/panelstest"
	"slowlight/runtime/measure"
	"slowlight/runtime/world/worldtest"
)

func object(r measure.Report, id string) measure.Object {
	return r.Objects[slices.IndexFunc(r.Objects, func(o measure.Object) bool { return o.ID == id })]
}

func events(r measure.Report, kind, id string) []measure.Event {
	return slices.DeleteFunc(slices.Clone(r.Events), func(e measure.Event) bool { return string(e.Type) != kind || e.Object != id })
}

func apart(a, b measure.Triple) float64 {
	return math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2])
}

func TestATwinTripIsDrawn(t *testing.T) {
	d := newDesktop(t)
	d.edit("Untitled")
	d.add("Clock", 0.2, 0.45)
	d.fill("id", "home")
	d.add("Clock", 0.3, 0.6)
	d.do("key n")
	d.write("twin")
	d.do("key Return")
	d.press("Path")
	d.click(d.at(0.8, 0.2))
	d.click(d.at(0.3, 0.57)) // where it started
	leg := regexp.MustCompile(`duration: ([\d.]+), velocity`).FindStringSubmatch(d.save("twins.yaml"))
	if leg == nil {
		t.Fatalf("it saved\n%s", d.file("twins.yaml"))
	}
	seconds, _ := strconv.ParseFloat(leg[1], 64)
	start, turn, end := d.report("twins.yaml", "--until", 0), d.report("twins.yaml", "--until", seconds), d.report("twins.yaml", "--until", 2*seconds)
	worldtest.Near(t, "the speed", apart(object(start, "twin").Position, object(turn, "twin").Position)/seconds, 6, 1e-9)
	worldtest.Near(t, "how far from the start it ends", apart(object(start, "twin").Position, object(end, "twin").Position), 0, 1e-9)
	worldtest.Near(t, "the twins' ages", object(end, "twin").ProperTime/object(end, "home").ProperTime, 0.8, 1e-9)
}

func TestALightClockIsBuiltOnACart(t *testing.T) {
	d := newDesktop(t)
	d.edit("Untitled")
	d.add("Mover", 0.3, 0.6)
	d.fill("velocity (m/s)", "0.6c")
	d.fill("size (m)", "3", "0.5", "3")
	d.add("Mirror", 0.3, 0.58) // placed on the cart, it rides
	d.fill("rotation (°)", "90", "0", "0")
	d.fill("position (m)", "0", "1", "0")
	d.do("key ctrl+d")
	d.fill("position (m)", "0", "1 + 5", "0")
	d.add("Emitter", 0.75, 0.5)
	d.drag(d.at(0.75, 0.475), d.at(0.35, 0.6)) // and so it does when it is dropped there
	d.fill("position (m)", "0", "2", "0")
	d.fill("count", "1")
	d.do("key a")
	d.press("mirror2")
	d.save("clock.yaml")
	ticks := events(d.report("clock.yaml"), "reflect", "mirror")
	if len(ticks) < 15 {
		t.Fatalf("%d ticks:\n%s", len(ticks), d.file("clock.yaml"))
	}
	for i := 1; i < len(ticks); i++ {
		worldtest.Near(t, "a tick", ticks[i].T-ticks[i-1].T, 1.25, 1e-9)
		worldtest.Near(t, "a tick on board", ticks[i].ProperTime-ticks[i-1].ProperTime, 1, 1e-9)
	}
}

func TestASwitchIsWiredToADoor(t *testing.T) {
	d := newDesktop(t)
	d.edit("Untitled")
	d.add("Mover", 0.15, 0.5)
	d.fill("position (m)", "-8", "1", "2")
	d.add("Door", 0.8, 0.35)
	d.add("Switch", 0.5, 0.6)
	d.fill("by", "mover")
	d.press("Wire")
	d.click(d.at(0.5, 0.54))
	d.click(d.at(0.8, 0.3))
	d.fill("speed (m/s)", "0.25c")
	d.press("switch")
	d.fill("position (m)", "3", "1", "2")
	d.save("door.yaml")
	r := d.report("door.yaml")
	fired, signals := events(r, "fire", "switch"), events(r, "signal", "door")
	if len(fired) != 1 || len(signals) != 1 || object(r, "door").State != "open" {
		t.Fatalf("%+v\n%s", r.Events, d.file("door.yaml"))
	}
	worldtest.Near(t, "when it is entered", fired[0].T, 2, 1e-9) // 10 m at 0.5c
	worldtest.Near(t, "the signal's delay", signals[0].T-2, apart(measure.Triple{2, 1, 2}, object(r, "door").Position)/2.5, 1e-9)
}

func TestTheDockMeasuresAndExports(t *testing.T) {
	d := newDesktop(t)
	d.edit("Untitled", "edit", "pole-barn")
	d.press("Events")
	d.press("Filter, as in: detect eye")
	d.write("signal door")
	d.do("key Return")
	d.until("two events are left", func() bool { return strings.Count(d.text(), " signal door.") == 2 })
	d.press("door.0")
	d.says("door.0 signal: t = 0.5 s")
	d.press("door.1")
	d.says("Δt = 0 s, Δx = (8, 0, 0) m. Interval: spacelike, 8 m")
	d.press("World frame")
	d.press("pole's frame")
	d.says("Δt = -1.0667 s, Δx = (13.333, 0, 0) m. Interval: spacelike, 8 m")

	saveIcon := func() image.Point {
		return image.Pt(d.find("door  ·  door").Min.X-26, d.find("pole's frame").Max.Y+20)
	}
	export := func(tab, what, name string) string {
		d.press(tab)
		d.do("sleep 1")
		d.click(saveIcon())
		d.answer("Save the "+what, name)
		d.says("Saved ")
		return d.file(name)
	}
	if svg := export("Diagram", "diagram", "d.svg"); !strings.Contains(svg, "In pole&#39;s frame") || !strings.Contains(svg, ">door.1<") {
		t.Errorf("the diagram is\n%s", svg)
	}
	if rows := strings.Split(export("Events", "events", "e.csv"), "\n"); len(rows) != 4 || !strings.Contains(rows[1], "signal,door.1,shut.1,0.3") {
		t.Errorf("the table is %q", rows)
	}
	if table := export("Plot", "plot", "p.csv"); !strings.HasPrefix(table, "id,t,proper_time\ndoor.0,0.53333") {
		t.Errorf("the plot is\n%s", table)
	}
	d.ask("save picture")
	d.answer("Save the picture", "view")
	d.until("the picture is saved", func() bool {
		picture, err := png.Decode(strings.NewReader(d.file("view.png")))
		return err == nil && max(picture.Bounds().Dx(), picture.Bounds().Dy()) == 1920
	})
}

func TestNothingIsClippedAndTheLookIsRemembered(t *testing.T) {
	d := newDesktop(t)
	closeEditor := d.edit("Untitled", "edit", "sender-receiver")
	whole := func(when string) {
		for _, thing := range d.things() {
			if thing.Clipped || (strings.HasSuffix(thing.Words, "…") && thing.Words != "Add…" && thing.Words != "Add a parameter…" && thing.Max.Y < 670) {
				t.Errorf("%s: %q is cut short", when, thing.Words)
			}
		}
	}
	for _, step := range []string{"Level settings", "sender", "Diagram", "player", "Plot"} {
		d.press(step)
		whole("after " + step)
	}
	d.press("Plot")
	divider, small := d.at(0, 0.3).Sub(image.Pt(2, 0)), d.find("Seen").Dy()
	d.drag(divider, divider.Add(image.Pt(150, 0)))
	left := d.find(panelstest.Picture).Min.X
	d.ask("window light")
	d.ask("large text")
	d.must(closeEditor())

	d.edit("Untitled")
	play, large := d.find("Play"), d.find("Seen").Dy()
	light := d.picture().RGBAAt(play.Min.X-150, play.Min.Y-3).R > 200
	if d.ask("large text"); large < 3*small/2 || !light || d.find(panelstest.Picture).Min.X != left || left < divider.X+140 {
		d.keepPicture()
		t.Errorf("the look was forgotten: the view starts at %d, and did at %d", d.find(panelstest.Picture).Min.X, left)
	}
}

func TestTheViewIsSharpAtTwiceTheScale(t *testing.T) {
	d := newScreen(t, "2732x1536")
	d.env = append(d.env, "FYNE_SCALE=2")
	d.edit("Untitled", "edit", "sender-receiver")
	r, picture, steps := d.find(panelstest.Picture), d.picture(), [2]int{}
	for y := r.Min.Y; y < r.Max.Y; y += 7 { // a picture blown up from half the size would change only at every second pixel
		for x := r.Min.X + 1; x < r.Max.X; x++ {
			if a, b := int(picture.RGBAAt(x-1, y).G), int(picture.RGBAAt(x, y).G); max(a-b, b-a) > 24 {
				steps[x%2]++
			}
		}
	}
	if r.Dx() < 1400 || min(steps[0], steps[1]) < 50 || 2*min(steps[0], steps[1]) < max(steps[0], steps[1]) {
		t.Errorf("the view is %v, with %v sharp steps at even and odd pixels", r, steps)
	}
}

func TestAFilmIsSavedWholeOrNotAtAll(t *testing.T) {
	d := newDesktop(t)
	d.edit("Slowlight", "edit", "sender-receiver")
	film := func(name string) {
		d.ask("Save film")
		d.press("Save…")
		d.answer("Save the film", name)
	}
	film("long.mp4")
	d.says("Saving the film")
	d.press("Cancel")
	d.fill("duration (s)", "1")
	film("short.mp4")
	d.until("the film has a frame for each thirtieth of a second", func() bool {
		frames, _ := d.try("ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0", "short.mp4")
		return strings.TrimSpace(frames) == "30"
	})
	if left, _ := filepath.Glob(filepath.Join(d.home, "*long*")); left != nil {
		t.Errorf("a film that was cancelled left %v", left)
	}
}
