package main

import (
	"image/color"
	"os"
	"strings"
	"testing"

	"slowlight/runtime/picture/overlay"
)

// ownHandIns is the folder in which the desktop's user's work is kept.
const ownHandIns = "config/Slowlight/hand-ins"

// marks is what slowlight grade prints, which is nothing while the folder is not there.
func (d *desktop) marks(level, folder string) string {
	out, _ := d.try("slowlight", "grade", level, folder)
	return out
}

func TestAPuzzleIsChosenFromTheMenuAndWonByKeys(t *testing.T) {
	d := newDesktop(t)
	d.run("slowlight", "new", "short-fuse", "-o", "fuse.yaml")
	d.writeFile("course.yaml", "course: 1\ntitle: Week 1\nlevels: [fuse.yaml, first-steps]\n")
	d.open("Slowlight", "play")
	d.waitForText("Week 1")

	d.clickOn("Short fuse")
	d.waitForWindow("Sign in")
	// Until a new window has drawn itself it shows what lay beneath, and the menu has blue in it too.
	d.waitUntil("its blue button is drawn", func() bool {
		picture := d.screenshot()
		isBlue := func(x, y int) bool { return picture.RGBAAt(x, y).B > 200 && picture.RGBAAt(x, y).R < 100 }
		isPlain := func(x, y int) bool { return picture.RGBAAt(x, y) == picture.RGBAAt(2, 2) }
		area := picture.Bounds().Dx() * picture.Bounds().Dy()
		return countPixels(picture.Bounds(), isBlue) > 5000 && countPixels(picture.Bounds(), isPlain) > area*3/4
	})
	d.enter("Grace")
	d.waitForWindow("Short fuse")
	d.closeAtEnd() // the menu started it, as a program of its own
	d.waitUntil("the sky is drawn", func() bool {
		sky := d.screenshot().RGBAAt(640, 10)
		return int(sky.B)-int(sky.R) > 30
	})

	d.send("key minus key e key q") // lower the speed, use, and cruise
	d.waitUntil("it is won", func() bool {
		return strings.Contains(d.marks("short-fuse", ownHandIns), ",Grace,1,1,,win,")
	})

	d.waitForResultCard(3000)
	d.send("key Return") // on to the course's next level, in the same window and with no second sign-in
	d.waitUntil("the next level is shown", func() bool { return strings.Contains(d.title(), "First steps") })
}

// waitForResultCard looks for the card's amber button, since the game's words are not the toolkit's.
func (d *desktop) waitForResultCard(leastAmberPixels int) {
	d.waitUntil("the result's card is shown", func() bool {
		picture := d.screenshot()
		isAmber := func(x, y int) bool { return picture.RGBAAt(x, y) == color.RGBA(overlay.Amber) }
		return countPixels(picture.Bounds(), isAmber) > leastAmberPixels
	})
}

func TestAnExportIsModifiedHandedInAndMarked(t *testing.T) {
	d := newDesktop(t)
	d.run("slowlight", "new", "new-lab", "-o", "master.yaml")
	d.run("slowlight", "export", "master.yaml", "-o", "lab 1")
	if strings.Contains(d.readFile("lab 1/level.yaml"), "answer") {
		t.Error("the export has the answers")
	}
	d.must(os.Mkdir(d.path("in"), 0o755))
	d.program = d.path("lab 1/play")
	lab := d.open("A new lab")

	// Time waits for the prediction. The student's name is one that a spreadsheet would run.
	d.answerDialog("Sign in first", "=1+1")
	d.waitForText("Predict")
	d.send("key space")
	d.waitForText("once you have made every prediction")
	d.clickOn("slow")
	d.clickOn("Lock in my predictions")

	// Only what is unlocked can be changed.
	d.clickOn("Modify")
	d.clickOn("still")
	d.send("key Delete")
	d.waitForText(`your teacher has locked "still"`)
	d.clickOn("flier")
	d.setField("Velocity (m/s)", "0.8c")
	d.addObject("Clock ×2", 0.3, 0.7)
	d.clickOn("Modify")

	d.clickOn("A number")
	d.typeOver("3") // 5 s at γ = 5/3
	d.send("key Return key ctrl+s")
	d.clickOn("Hand in anyway")
	d.waitForText("Save your hand-in")
	d.clickOn("Home")
	d.clickOn("in")
	d.clickOn("Save")
	d.waitForText("Now send the file")
	d.send("key Escape")
	d.waitForText("It is kept up to date")
	d.closeWindow(lab)

	marks := d.marks("master.yaml", "in")
	handIn := d.readFile("in/1-1-A-new-lab.yaml")
	if !strings.Contains(marks, ",'=1+1,2,2,,,,,,,") || !strings.Contains(handIn, "kind: clock") {
		t.Errorf("%s\n%s", marks, handIn)
	}
}

func TestAnAuthorKeepsARunAndIsToldWhenItBreaks(t *testing.T) {
	d := newDesktop(t)
	d.open("Untitled", "edit", "new-puzzle")
	d.waitForText("watch")

	d.send("key F5")
	d.waitForText("Stop")
	d.send("key q")
	d.waitForResultCard(1200) // the editor's view is smaller than a window
	d.send("key F8")

	d.clickOn("Keep it")
	d.saveLevel("puzzle.yaml")
	if verdict := d.runLevel("puzzle.yaml", "--replay", "solution").Verdict; verdict != "win" {
		t.Errorf("the kept run gives %s", verdict)
	}

	d.clickOn("watch")
	d.setField("Alarm at (s)", "1")
	d.waitForText("it no longer wins (Too late)")
}
