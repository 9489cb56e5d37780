package lesson

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

func TestAPredictionIsTickedAndThenLockedIn(t *testing.T) {
	plan, err := world.Load("twins", nil)
	if err != nil {
		t.Fatal(err)
	}
	session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
	if err != nil {
		t.Fatal(err)
	}
	host := panels.NewHost(test.NewTempApp(t).NewWindow(""))
	l := lab.New(lab.Front{Post: func(func()) {}}, session) // nothing comes back from the workers
	panel := NewPanel(host, l.Lesson)
	l.Open(document.New(session.Plan.Source, ""))
	l.Edited()

	prediction := panel.sheet.questions[0]
	prediction.boxes[0].tap()
	prediction.boxes[1].tap()
	if prediction.boxes[0].isSet() || l.Lesson.Chosen(prediction.question) != 1 {
		t.Errorf("after a second tick, the answer is %q", session.Answer(prediction.question.ID).Text)
	}

	panel.sheet.scroll.Resize(fyne.NewSize(300, 100))
	test.Tap(panel.sheet.lockIn)
	if panel.sheet.scroll.Offset.Y == 0 {
		t.Error("the first measurement is left out of sight")
	}
	if !session.Started || !panel.sheet.lockIn.Disabled() || !prediction.boxes[0].Disabled() {
		t.Error("the prediction is not locked in")
	}
	if measurement := panel.sheet.questions[1]; measurement.controls[0].Disabled() {
		t.Error("a measurement is locked too")
	}
}
