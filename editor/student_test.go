package editor

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/objects/field"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

func twinsWindow(t *testing.T) *drivenWindow {
	plan, err := world.Load("twins", nil)
	if err != nil {
		t.Fatal(err)
	}
	session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
	if err != nil {
		t.Fatal(err)
	}
	w := newDrivenWindowOf(t, session)
	w.open(document.ForStudent(session))
	w.role.begin()
	return w
}

func (w *drivenWindow) signIn(name string) {
	if err := w.lab.Lesson.SignIn.Submit(class.Student{Name: name}); err != nil {
		w.t.Fatal(err)
	}
}

func TestNothingWorksBeforeSignInAndNoUndoLeadsToTheLastStudent(t *testing.T) {
	w := twinsWindow(t)
	w.do(fileModify)
	if w.Editing() || w.layout.body.Visible() || !strings.Contains(w.host.Status.Text, "sign in first") {
		t.Errorf("before signing in, Modify is answered with %q", w.host.Status.Text)
	}

	w.signIn("Ada")
	w.do(fileModify)
	w.doc.SetParam("beta", 0.8)
	w.lab.PutLevelBack()
	first := w.doc
	w.do(fileNewStudent)
	w.signIn("Bob")
	if w.doc == first || w.doc.CanUndo() || w.Editing() || !w.layout.body.Visible() {
		t.Error("the new student goes on in the last one's document")
	}
}

func TestAStudentIsNotShownTheAnswerKey(t *testing.T) {
	w := twinsWindow(t)
	w.signIn("Ada")
	w.do(fileModify)
	w.doc.Select()
	fields := form.SubjectOf(w.doc).Fields
	for _, key := range []string{"questions", "hints", "runs"} {
		if field.Find(fields, key) != nil || field.Find(fields, "title") == nil {
			t.Errorf("Modify shows the %s, or not even the title", key)
		}
	}

	if err := w.role.(*student).saveCopyAs(w.file); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(w.file)
	if text := string(data); strings.Contains(text, "answer:") || !strings.Contains(text, "traveller") {
		t.Errorf("the student's copy is\n%s", text)
	}
}

func TestAStudentGoesBackToTheWorkThatAHandInReplaced(t *testing.T) {
	w := twinsWindow(t)
	w.signIn("Ada")
	lesson, session := w.lab.Lesson, w.lab.Lesson.Session
	blank, err := session.Contents()
	if err != nil {
		t.Fatal(err)
	}
	question := &session.Plan.Level.Questions[len(session.Plan.Level.Questions)-1]
	lesson.Type(question, "Because.")
	lesson.Save()
	if err := lesson.SignIn.Load("blank.yaml", blank); err != nil {
		t.Fatal(err)
	}
	lesson.SignIn.Answer(false)

	w.do(fileCopies)
	for _, object := range test.LaidOutObjects(w.host.Window.Canvas().Overlays().Top()) {
		if button, ok := object.(*widget.Button); ok && strings.HasPrefix(button.Text, "Go on with 1 answer") {
			button.OnTapped()
		}
	}
	if got := session.Answer(question.ID).Text; got != "Because." || w.host.HasOverlay() {
		t.Errorf("the answer is %q", got)
	}
}
