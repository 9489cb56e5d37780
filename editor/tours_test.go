package editor

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

// onTour begins the tour with a label, from the start screen.
func onTour(t *testing.T, label string) *teacher {
	u := newTeacher(t)
	u.do(fileStartScreen)
	u.click(label)
	u.waitFor(func() bool { return u.tour.steps != nil })
	u.settle()
	return u
}

// follow does what a step asks, which must name some words, and wants the tour to go on by one step.
func (u *teacher) follow(named []string, do func()) {
	u.t.Helper()
	step, text := u.tour.current, u.tour.text.Text
	for _, words := range named {
		if !strings.Contains(text, words) {
			u.t.Fatalf("the step %q does not name %q", text, words)
		}
	}
	do()
	if u.tour.current != step+1 {
		u.t.Fatalf("after %q the tour says %q, for\n%s", text, u.tour.text.Text, u.doc.Source().Bytes())
	}
}

// followClicks is follow for a step that begins with a click on each of the words that it names.
func (u *teacher) followClicks(then func(), named ...string) {
	u.t.Helper()
	u.follow(named, func() {
		for _, words := range named {
			u.click(words)
		}
		if then != nil {
			then()
		}
	})
}

func (u *teacher) followToSave() {
	u.t.Helper()
	u.follow([]string{"File > Save"}, func() {
		if err := u.doc.SaveAs(u.file); err != nil {
			u.t.Fatal(err)
		}
		u.sync()
	})
	u.click("End the tour")
	problems := append(u.doc.Problems(), class.Warnings(u.t.Context(), u.doc.Plan())...)
	if problems != nil || u.tour.steps != nil {
		u.t.Errorf("the tour leaves %v in\n%s", problems, u.doc.Source().Bytes())
	}
}

func TestTheLabsTourLeadsToALabThatIsMarkedRightly(t *testing.T) {
	u := onTour(t, "Build a lab, step by step")
	sliderMenu := func(key, choice string) {
		u.follow([]string{choice}, func() {
			u.click("Show me")
			u.clickWidget(u.inspector.SliderButton(levels.Path{key}))
			u.click(choice)
		})
	}

	u.followClicks(func() { u.clickAt(0, 0, -8) }, "Assembly", "Platform with clocks")
	u.followClicks(func() { u.clickAt(-4, 0, -4) }, "Train with clocks")
	sliderMenu("velocity", "Make x a slider")
	u.follow(nil, func() { u.lab.Slide("beta", 0.8) })
	sliderMenu("size", "Make x differ by student")
	u.followClicks(nil, "Measured")
	u.followClicks(func() {
		u.tap(beside[typable](u, "Instructions"), "Instructions")
		u.typeText("Watch the train.\t")
	}, "Lesson")
	u.followClicks(func() {
		u.typeText("The train's clocks run\tfast\tslow")
		u.clickNth("Right", 1)
	}, "Add a prediction")
	u.followClicks(func() {
		u.typeText("How long is the wagon?")
		u.fill("Answer", "length / gamma(beta)")
	}, "Add a measurement")
	u.follow([]string{"Done"}, func() {
		u.click("Done")
		u.click("Next")
	})
	u.followToSave()

	question := &u.doc.Level().Questions[1]
	set := levels.Settings{"beta": 0.8, "length": 15}
	got, err := (&class.Marker{Plan: u.doc.Plan()}).Value(t.Context(), question, question.Answer, set)
	if err != nil || !(math.Abs(got-9) < 1e-9) { // 15 m over γ = 5/3
		t.Errorf("the answer is %v (%v)", got, err)
	}
}

func TestThePuzzlesTourLeadsToAPuzzleThatCanBeWon(t *testing.T) {
	u := onTour(t, "Build a puzzle, step by step")
	u.followClicks(func() { u.drag(spacetime.V(-4, 0, -8), spacetime.V(4, 0, 2)) }, "Puzzle", "Room")
	u.followClicks(func() { u.clickAt(0, 1, 2.15) }, "Door")
	u.followClicks(func() { u.clickAt(-2, 0, -5) }, "Button")
	u.followClicks(func() { u.clickAt(0, 0, -5) }, "Start")
	u.followClicks(func() { u.clickAt(0, 0, 5) }, "Finish")
	u.followClicks(func() { u.clickAt(2, 0, -5) }, "Fuse")
	u.follow([]string{"Burns for"}, func() { u.fill("Burns for (s)", "30") })
	u.follow([]string{"Message"}, func() {
		u.click("Show me")
		u.enter("Too slow.")
	})
	u.followClicks(func() { u.enter("Press the button.") }, "Hint")
	u.follow([]string{"Play"}, func() { u.click("Skip") })

	u.follow([]string{"Keep"}, func() {
		p := pilot.New(worldtest.Start(t, u.doc.Plan()))
		ahead := spacetime.Vec3{Z: 1}
		_, _ = p.Fly(t.Context(), p.Metres(1.5), pilot.Input{Look: spacetime.V(-2, -0.6, 0).Unit(), Use: true})
		end, _ := p.Fly(t.Context(), p.Metres(9), pilot.Input{Look: ahead, Heading: ahead, Speed: 0.4})
		if verdict := p.Verdict(end.Event.T); verdict != objects.Win {
			t.Fatalf("the walk gives %v in\n%s", verdict, u.doc.Source().Bytes())
		}
		u.role.judged(p.Recording, objects.Win)
		u.role.gameEnded()
		u.click("Keep it")
	})
	u.follow([]string{"Can be carried"}, func() {
		u.click("Show me")
		u.tap(beside[fyne.Disableable](u, "Can be carried"), "Can be carried")
	})
	u.followToSave()
}

func TestBackShowsAStepThatIsDone(t *testing.T) {
	u := onTour(t, "Guided first level")
	u.followClicks(func() { u.clickAt(-4, 0, 0) }, "Sender")
	for i, button := range []string{"Back", "Next", "Skip"} {
		u.click(button)
		u.sync()
		if want := fmt.Sprintf("step %d of", i+1); !strings.Contains(u.tour.title.Text, want) {
			t.Errorf("after %s the title is %q", button, u.tour.title.Text)
		}
	}
}

func TestTheStartScreenLeadsWithLabsAndPuzzlesAndOpensTheManual(t *testing.T) {
	var types []string
	for _, tile := range startTiles() {
		types = append(types, tile.Type)
	}
	types = slices.Compact(types)
	if !slices.Equal(types[:2], []string{"lab", "puzzle"}) {
		t.Errorf("it has %q", types)
	}

	u := newTeacher(t)
	u.do(fileStartScreen)
	u.click("Manual")
	if words := wordsIn(u.manual.Content()); !strings.Contains(words, "The inspector") {
		t.Errorf("the manual says %q", words)
	}
}
