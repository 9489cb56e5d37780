package main

import (
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"slowlight/editor/panels/panelstest"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

// viewportArea is a part of the 3D view, in the window as it first opens.
var viewportArea = image.Rect(230, 160, 920, 560)

func TestALevelIsBuiltPlayedSavedAndPlayedAlone(t *testing.T) {
	d := newDesktop(t)
	editor := d.openEditor("Untitled")
	d.addObject("Sender", 0.25, 0.5)
	d.drag(d.pointOn("Receiver"), d.inView(0.75, 0.53))
	d.click(d.inView(0.25, 0.48))
	d.setField("Launch speed (m/s)", "0.8c")

	checkPlayInEditor(d)
	d.saveLevel("mine.yaml")
	d.closeWindow(editor)

	checkFlightSpeed(d, "mine.yaml", 8)
	checkPlayAlone(d, "mine.yaml")
}

func checkPlayInEditor(d *desktop) {
	editing := d.screenshot()
	d.send("key F5")
	d.waitUntilUnlike("it plays", editing, viewportArea)
	d.send("sleep 1")
	standing := d.screenshot()

	d.send("keydown w")
	d.waitUntilUnlike("walking changes the colours", standing, viewportArea)
	d.send("keyup w key r")
	d.waitUntilLike("a restart brings the first view back", standing, viewportArea)
	d.send("mousemove_relative 0 150")
	d.waitUntilUnlike("the mouse turns the view", standing, viewportArea)

	d.send("key F8")
	d.waitUntilLike("the editing view is back", editing, viewportArea)
}

// checkFlightSpeed checks that what the receiver absorbs has flown from the sender at a speed, in m/s.
func checkFlightSpeed(d *desktop, file string, speed float64) {
	report := d.runLevel(file)
	spawns := map[string]measure.Event{}
	for _, spawn := range report.events(sim.Spawn, "sender") {
		spawns[spawn.Other] = spawn
	}

	absorptions := report.events(sim.Absorb, "receiver")
	for _, absorption := range absorptions {
		spawn := spawns[absorption.Other]
		metres := distance(spawn.Position, absorption.Position)
		seconds := absorption.T - spawn.T
		if math.Abs(metres/seconds-speed) > 1e-9 {
			d.Errorf("%s flew %v m in %v s", absorption.Other, metres, seconds)
		}
	}
	if len(absorptions) < 20 {
		d.Fatalf("%d bodies were absorbed:\n%s", len(absorptions), d.readFile(file))
	}
}

// checkPlayAlone checks that the plain window shows what render draws, and takes keys.
func checkPlayAlone(d *desktop, file string) {
	d.run("slowlight", "render", file, "-o", "rendered.png", "--size", "800x450")
	rendered, err := png.Decode(strings.NewReader(d.readFile("rendered.png")))
	d.must(err)

	player := d.open("Empty ground", "play", file, "--size", "800x450")
	betweenHUD := image.Rect(0, 50, 800, 390)
	d.waitUntilLike("play shows the level's picture", rendered, betweenHUD)

	got := receiverPixels(d.screenshot())
	want := receiverPixels(rendered)
	if want < 300 || math.Abs(float64(got-want)) > 0.2*float64(want) {
		d.Errorf("the receiver covers %d pixels in play, and %d in the rendered picture", got, want)
	}

	d.send("keydown s")
	d.waitUntilUnlike("the player walks", rendered, betweenHUD)
	d.send("keyup s key ctrl+q")
	d.must(waitForEnd(player))
}

// receiverPixels counts those below the horizon that have far more green than red.
func receiverPixels(picture image.Image) int {
	return countPixels(image.Rect(0, 231, 800, 450), func(x, y int) bool {
		red, green, _, _ := picture.At(x, y).RGBA()
		return green > red+0x4800
	})
}

func TestKeysAndDragsEditTheFile(t *testing.T) {
	const file = "lesson.yaml"
	d := newDesktop(t)
	d.run("slowlight", "new", "sender-receiver", "-o", file)
	original := d.readFile(file)
	editor := d.openEditor(file, "edit", file)

	checkEditingKeys(d, file)
	checkDraggingAnObject(d, file, original)
	checkDraggingAFieldsName(d, file)
	checkCameraGestures(d)
	d.closeWindow(editor)
}

// checkEditingKeys ends with the level as it was.
func checkEditingKeys(d *desktop, file string) {
	for _, step := range []struct {
		keys        string
		wantObjects int
	}{
		{"ctrl+a ctrl+d", 6},
		{"Delete", 3},
		{"ctrl+z", 6},
		{"ctrl+a Delete", 0},
		{"ctrl+z ctrl+z ctrl+y", 6},
		{"ctrl+z", 3},
	} {
		d.send("key --delay 200 " + step.keys)
		if text := d.saveLevel(file); strings.Count(text, "- id:") != step.wantObjects {
			d.Fatalf("after %s:\n%s", step.keys, text)
		}
	}
}

// A drag that is cancelled, or cut short by a command, leaves no trace, and one that ends changes one line.
func checkDraggingAnObject(d *desktop, file, original string) {
	const originalPosition = "[7, 1, 0]"
	receiver := d.inView(0.886, 0.548)
	startDrag := func() {
		d.send("key Escape")
		d.startDrag(receiver, receiver.Add(image.Pt(-120, -40)))
		d.waitForText("The receiver")
	}

	for _, interruption := range []string{"key Escape", "key ctrl+s", "key ctrl+z", "key Delete ctrl+z"} {
		startDrag()
		d.send(interruption)
		d.send("mouseup 1")
		text := d.saveLevel(file)
		if changedLines(original, text) != 0 || !strings.Contains(text, originalPosition) {
			d.Fatalf("after %q:\n%s", interruption, text)
		}
	}

	startDrag()
	d.send("mouseup 1")
	text := d.saveLevel(file)
	if changedLines(original, text) != 1 || strings.Contains(text, originalPosition) {
		d.Fatalf("after a whole drag:\n%s", text)
	}
}

// changedLines compares two texts line by line. A line that only one of them has is changed.
func changedLines(before, after string) int {
	beforeLines := strings.Split(before, "\n")
	afterLines := strings.Split(after, "\n")

	changed := max(len(beforeLines), len(afterLines))
	for i := range min(len(beforeLines), len(afterLines)) {
		if beforeLines[i] == afterLines[i] {
			changed--
		}
	}
	return changed
}

func checkDraggingAFieldsName(d *desktop, file string) {
	d.clickOn("sender")
	name := d.pointOn("Launch speed (m/s)")
	d.drag(name, name.Add(image.Pt(60, 0)))
	d.waitForText("0.7c = 7 m/s")
	if text := d.saveLevel(file); !strings.Contains(text, "speed: 0.7c") {
		d.Errorf("after a drag on a name:\n%s", text)
	}

	d.send("key ctrl+z")
	d.waitForText("0.6c = 6 m/s")
	d.saveLevel(file)
}

const middleDrag = "mousedown 2 sleep 0.2 mousemove_relative 90 30 sleep 0.2 mouseup 2"

// A pan leaves the compass as it was, while an orbit turns its red x axis.
func TestShiftThatIsHeldBeforeADragPans(t *testing.T) {
	const compassSide, mostStrayPixels = 90, 10

	d := newDesktop(t)
	d.openEditor("Untitled", "edit", "empty")
	view := d.find(panelstest.Picture)
	compass := image.Rect(view.Max.X-compassSide, view.Min.Y, view.Max.X, view.Min.Y+compassSide)

	before := d.screenshot()
	d.movePointer(d.inView(0.25, 0.5))
	d.send("keydown shift sleep 0.2 " + middleDrag + " sleep 0.2 keyup shift")
	d.waitUntilUnlike("the view moves", before, view)
	after := d.screenshot()

	isRed := func(picture *image.RGBA, x, y int) bool { return picture.RGBAAt(x, y).R/2 > picture.RGBAAt(x, y).G }
	red := countPixels(compass, func(x, y int) bool { return isRed(before, x, y) })
	moved := countPixels(compass, func(x, y int) bool { return isRed(before, x, y) != isRed(after, x, y) })
	if red <= mostStrayPixels || moved > mostStrayPixels {
		t.Errorf("the x axis had %d pixels, and %d changed", red, moved)
	}
}

func checkCameraGestures(d *desktop) {
	for _, gesture := range []string{
		middleDrag,
		"click --repeat 5 4", // the wheel
		"click --repeat 5 6", // the wheel, sideways
		"key KP_Home",
		"key 2",
	} {
		before := d.screenshot()
		d.movePointer(d.inView(0.25, 0.5))
		d.send(gesture)
		d.waitUntilUnlike("the view changes after "+gesture, before, viewportArea)
	}
}

func TestWithoutOpenGL33TheEditorStillEdits(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=2.1", "LIBGL_ALWAYS_SOFTWARE=1")
	out, err := d.command("slowlight", "play", "village").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "update the graphics driver") {
		t.Errorf("play says %q", out)
	}

	d.run("slowlight", "new", "sender-receiver", "-o", "lesson.yaml")
	d.open("lesson.yaml", "edit", "lesson.yaml")
	d.waitForText("cannot be drawn")
	d.send("key --delay 200 F5 ctrl+a Delete")
	if text := d.saveLevel("lesson.yaml"); strings.Contains(text, "- id:") {
		t.Errorf("it saved\n%s", text)
	}
}

func TestAFileOpensByItsNameAndTroubleIsShown(t *testing.T) {
	const name = "ein Versuch é.yaml"
	d := newDesktop(t)
	d.writeFile(name, "format: 1\nobjects: [{id: flood, kind: sender, every: 1e-9}]")
	editor := d.open(name, name)
	d.waitForText("more than 2000000 events")
	d.send("key 5 space 2")
	d.waitForText("World frame")
	d.closeWindow(editor)

	const newerLevel = "format: 2\n"
	d.writeFile("newer.yaml", newerLevel)
	refusal := d.programCommand("newer.yaml")
	d.must(refusal.Start()) // as a desktop starts it: nobody reads its errors
	d.waitForText("get a newer Slowlight")
	d.window = strings.TrimSpace(d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "cannot open"))
	d.clickOn("Close")
	_ = waitForEnd(refusal) // its exit code is tested
	if refusal.ProcessState.ExitCode() != 1 || d.readFile("newer.yaml") != newerLevel {
		t.Error("a newer level was not refused untouched")
	}
}
