package editor

import (
	"image/color"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/world/model/modeltest"
	"slowlight/runtime/world/worldtest"
)

// awaitPage waits for the student's sheet and the answers' values.
func (u *teacher) awaitPage() {
	u.t.Helper()
	u.settle()
	u.waitFor(u.writer.page.Idle)
}

// studentReads tells whether a text of the student's sheet has some words.
func (u *teacher) studentReads(words string) bool {
	u.awaitPage()
	return slices.ContainsFunc(u.sights(), func(s sight) bool {
		text, ok := s.object().(*typeset.Text)
		return ok && strings.Contains(text.Plain(), words)
	})
}

func (u *teacher) shows(words string) bool {
	u.awaitPage()
	return slices.ContainsFunc(u.sights(), func(s sight) bool { return s.says(words) })
}

// write types at the cursor, and leaves that there.
func (u *teacher) write(text string) {
	u.t.Helper()
	for _, letter := range text {
		u.host.Window.Canvas().Focused().TypedRune(letter)
	}
	u.count("type %s", text)
}

func TestALabIsBuiltFromEmptyGroundInFiftyActions(t *testing.T) {
	u := newTeacher(t)
	u.click("Assembly")
	u.click("Platform with clocks")
	u.clickAt(0, 0, -8)
	u.click("Train with clocks")
	u.clickAt(-4, 0, -4)

	u.click("train")
	u.clickWidget(u.inspector.SliderButton(levels.Path{"velocity"}))
	u.click("Make x a slider")
	u.clickWidget(u.inspector.SliderButton(levels.Path{"size"}))
	u.click("Make x differ by student")

	u.clickHelp(lessonHelp)
	u.fill("Title", "The train and the platform")
	u.tap(beside[typable](u, "Instructions"), "Instructions")
	u.write("A train passes a platform. Its length and its clocks depend on ")
	u.click("Formula")
	u.click("γ = 1/√(1 − β²)")
	if !u.studentReads("depend on γ = 1/√(1 − β²)") {
		t.Error("the student's sheet does not follow what is being typed")
	}

	u.click("Add a prediction")
	u.write("Measured from the platform, the train's clocks run")
	u.press(fyne.KeyTab)
	u.write("fast")
	u.press(fyne.KeyTab)
	u.write("slow")
	u.clickNth("Right", 1)

	u.click("Add a measurement")
	u.write(`How long is the wagon, $L = L_0/\gamma$, in the platform's frame?`)
	u.click("Pick…")
	u.clickAt(-4, 1, -3)
	u.awaitPage()
	u.click("Its length in the world frame")
	u.awaitPage()
	const present = "It is now 11.2 m, give or take 0.224 m." // 14 m over γ = 1.25
	if !strings.Contains(wordsIn(u.writer.page.Panel), present) {
		u.lose("present value")
	}

	u.click("Add an explanation")
	u.write("What would a passenger measure?")
	u.press(fyne.KeyTab)
	u.enter("Its proper length, since it is at rest for them.")
	u.wantAtMost(50)

	wantTrainLab(t, u)
}

// wantTrainLab marks a student's answers against what has been built.
func wantTrainLab(t *testing.T, u *teacher) {
	plan := u.doc.Plan()
	level := plan.Level
	speed := slices.IndexFunc(level.Params, func(p objects.Param) bool { return p.Open })
	length := slices.IndexFunc(level.Params, func(p objects.Param) bool { return p.Personal })
	_, hasClocks := u.EntryOf("platform clock.4")
	isSound := u.doc.Problems() == nil && class.Warnings(t.Context(), plan) == nil && hasClocks
	if !isSound || speed < 0 || length < 0 || len(level.Questions) != 3 || level.Questions[2].Why == "" ||
		!slices.Equal(level.Questions[0].RightChoices(), []string{"slow"}) {
		t.Fatalf("the lab is\n%s", u.doc.Source().Bytes())
	}

	const beta = 0.8
	set, _ := class.NewLocks(plan).Settings("Ada", levels.Settings{level.Params[speed].Name: beta})
	marker, measurement := class.Marker{Plan: plan}, &level.Questions[1]
	got, err := marker.Value(t.Context(), measurement, measurement.Answer, set)
	if err != nil {
		t.Fatal(err)
	}
	worldtest.Near(t, "Ada's answer", got, set[level.Params[length].Name]*math.Sqrt(1-beta*beta), 1e-9)
}

// clickNth clicks one of the things that have some words, counting from 0.
func (u *teacher) clickNth(words string, index int) {
	u.t.Helper()
	found := slices.DeleteFunc(u.sights(), func(s sight) bool { return !s.says(words) })
	if index >= len(found) {
		u.lose(words)
	}
	u.tap(found[index], words)
}

func newWriter(t *testing.T, text string) *teacher {
	u := newTeacher(t)
	u.openText(text)
	u.settle()
	u.clickHelp(lessonHelp)
	return u
}

// clickHelp clicks the last button that says some words in the status line.
func (u *teacher) clickHelp(help string) {
	u.t.Helper()
	for _, s := range slices.Backward(u.sights()) {
		if button, ok := s.object().(*panels.Button); ok && strings.HasPrefix(button.Help, help) {
			u.tap(s, help)
			return
		}
	}
	u.lose(help)
}

func TestQuestionsKeepTheirIDsWhenMovedAndRemoved(t *testing.T) {
	u := newWriter(t, "questions:\n  - {ask: One, answer: 1}\n  - {ask: Two, answer: 2}\n")
	order := func() (ids string) {
		for _, question := range u.doc.Level().Questions {
			ids += question.ID + "=" + question.Ask + " "
		}
		return ids
	}

	u.clickHelp("Ask it earlier")
	if got := order(); got != "q2=Two q1=One " {
		t.Errorf("after a move the questions are %s", got)
	}
	u.clickHelp("Remove the question")
	if got := order(); got != "q2=Two " || u.studentReads("One") || !u.studentReads("Two") {
		t.Errorf("after a removal the questions are %s", got)
	}
	u.do(editUndo)
	if !u.studentReads("One") {
		t.Error("the page does not follow an undo")
	}
}

func TestThePageSaysWhatIsWrongWhereItIsTyped(t *testing.T) {
	u := newWriter(t, "questions: {ask: One, answer: 1}\n")
	u.fill("Answer", "2 +")
	u.fill("Question", `$\gama$`)
	var notes []string
	for _, s := range u.sights() {
		if label, ok := s.object().(*widget.Label); ok {
			notes = append(notes, label.Text)
		}
	}
	for _, want := range []string{`\gama is not a command`, `"2 +"`} {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("there is no %q among %q", want, notes)
		}
	}
	u.awaitPage()
	if strings.Contains(wordsIn(u.writer.page.Panel), "It is now") {
		t.Error("the last formula's value stands under one that was refused")
	}
	if answer := u.doc.Level().Questions[0].Answer; answer != "1" {
		t.Errorf("the answer has become %q", answer)
	}
}

func TestAQuestionTakesThePresentViewAndAChoiceCanBeEmptiedAway(t *testing.T) {
	u := newWriter(t, "questions:\n  - {stage: predict, ask: One, choices: [{text: a}, {text: b, right: true}]}\n")
	u.click("Measured")
	u.lab.Timeline.Seek(3)
	u.click("Use this view")
	u.click("Seen")
	u.lab.Timeline.Seek(0)
	u.awaitPage()
	u.click(study.ShowViewLabel)
	if u.lab.Mode() != lab.MeasuredView || u.lab.Timeline.Seconds() != 3 {
		t.Errorf("the question does not open its view in\n%s", u.doc.Source().Bytes())
	}

	u.tap(beside[typable](u, "Choices"), "the first choice")
	u.host.Window.Canvas().Focused().(typable).TypedShortcut(new(fyne.ShortcutSelectAll))
	u.press(fyne.KeyDelete)
	u.click("Done")
	if choices := u.doc.Level().Questions[0].Choices; len(choices) != 1 || choices[0].Text != "b" {
		t.Errorf("the choices are %v", choices)
	}
	if !u.inspector.Panel.Visible() {
		t.Error("the side panels have not come back")
	}
}

func TestTheBarTypesMarksAndCopiesAPictureBesideTheLevel(t *testing.T) {
	u := newWriter(t, "instructions: Time runs slow\nparams: {beta: {default: 0.6, label: Speed, unit: c}}\n")
	u.tap(beside[typable](u, "Instructions"), "Instructions")
	u.press(fyne.KeyEnd)
	u.clickHelp("Bold")
	u.write(" at ")
	u.click("Value")
	u.click("Speed")

	elsewhere := t.TempDir()
	worldtest.WriteFiles(t, elsewhere, map[string]string{"a clock.png": modeltest.PNG(1, color.NRGBA{A: 255})})
	dropped := storage.NewFileURI(filepath.Join(elsewhere, "a clock.png"))
	u.role.(*author).dropped(fyne.NewPos(100, 200), []fyne.URI{dropped})
	u.click("Done")

	const want = "Time runs **slow** at {= beta} c\n\n![a clock](a clock.png)"
	if got := u.doc.Level().Instructions; got != want || class.Warnings(t.Context(), u.doc.Plan()) != nil {
		t.Errorf("the instructions are %q, with the warnings %v", got, class.Warnings(t.Context(), u.doc.Plan()))
	}

	// The folder that it is saved into has another picture of that name.
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{"a clock.png": "another"})
	if err := u.doc.SaveAs(filepath.Join(folder, "lab.yaml")); err != nil {
		t.Fatal(err)
	}
	got := u.doc.Level().Instructions
	if !strings.HasSuffix(got, "(pictures1/a clock.png)") || class.Warnings(t.Context(), u.doc.Plan()) != nil {
		t.Errorf("in another folder the instructions are %q", got)
	}
}

func TestThePageTakesANewQuestionWhateverIsWrongWithTheLesson(t *testing.T) {
	for _, text := range []string{
		"questions: 5\nhints: some",
		"questions: [5, [a], {stage: guess, ask: [a], choices: b}]\ninstructions: {a: b}",
		"questions: {ask: One, answer: '[none:x]', choices: {text: a}, bookmark: 3}\nhints: {text: One}",
		"questions: [{id: a, ask: One}, {id: a, ask: Two, mistakes: [1]}]",
	} {
		u := newWriter(t, text+"\n")
		u.click("Add a measurement")
		if _, isTyping := u.host.Window.Canvas().Focused().(typable); isTyping {
			u.enter("Something new")
			if !strings.Contains(string(u.doc.Source().Bytes()), "ask: Something new") {
				t.Errorf("the new question is not in\n%s", u.doc.Source().Bytes())
			}
		} else if u.host.Status.Importance != widget.DangerImportance {
			t.Errorf("there is neither a new question nor a reason, for\n%s", text)
		}
		u.awaitPage()
	}
}

func TestAMeasurementIsGivenChoicesOneAfterAnother(t *testing.T) {
	u := newWriter(t, "title: Lengths\n")
	u.click("Add a measurement")
	u.write("Which is longer?")
	u.click("Give choices")
	u.tap(beside[typable](u, "Choices"), "the first choice")
	u.enter("This")
	u.enter("That")
	u.clickNth("Right", 1)
	q := u.doc.Level().Questions[0]
	if q.Ask != "Which is longer?" || len(q.Choices) != 2 || !slices.Equal(q.RightChoices(), []string{"That"}) {
		t.Errorf("the level is\n%s", u.doc.Source().Bytes())
	}
	if u.shows("Ask for a number") {
		t.Error("a question that has choices is offered a number")
	}
}
