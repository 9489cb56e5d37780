package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/settings"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/web/onefile"
)

const levelWithAnAnswer = "title: Handed out\nquestions: [{ask: How many, answer: 271828}]\n"

// A textField is an entry, or a widget that extends one.
type textField interface {
	SetText(string)
	SetPlaceHolder(string)
}

// answerDialog types into the top dialog's field, if it has one, and presses a button.
func (w *drivenWindow) answerDialog(text, buttonText string) {
	var button *widget.Button
	for _, part := range test.LaidOutObjects(w.host.Window.Canvas().Overlays().Top()) {
		if entry, ok := part.(textField); ok {
			entry.SetText(text)
		}
		if found, ok := part.(*widget.Button); ok && found.Text == buttonText {
			button = found
		}
	}
	button.OnTapped()
}

// dialogSays tells whether the top dialog has some words.
func (w *drivenWindow) dialogSays(words string) bool {
	top := w.host.Window.Canvas().Overlays().Top()
	if top == nil {
		return false
	}
	for _, part := range test.LaidOutObjects(top) {
		if label, ok := part.(*widget.Label); ok && strings.Contains(label.Text, words) {
			return true
		}
	}
	return false
}

func TestCopyLinkAsksForTheAddressAndLeavesTheAnswersOut(t *testing.T) {
	const address = "https://example.edu/labs/"
	w := newDrivenWindow(t)
	w.openText(levelWithAnAnswer)
	w.mustCatchUp()
	w.user.SiteAddress = ""

	w.do(fileCopyLink)
	w.answerDialog("my site", "OK")
	if !w.dialogSays("not the address") {
		t.Fatal("words are taken for an address")
	}
	w.answerDialog("example.edu/labs/#twins", "OK")
	w.waitFor(func() bool { return w.dialogSays("It opens at " + address) })
	if saved := settings.Load().SiteAddress; saved != address {
		t.Errorf("the address is saved as %q", saved)
	}

	site := bundle.Bundle{OpensLinks: true}
	opened, _, err := site.Open(strings.TrimPrefix(fyne.CurrentApp().Clipboard().Content(), address))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := opened.Levels[0].Plan()
	if err != nil || plan.Level.Title != "Handed out" || strings.Contains(string(plan.Source.Bytes()), "271828") {
		t.Errorf("the link holds\n%s\nwith the error %v", plan.Source.Bytes(), err)
	}
}

func TestExportMakesAWebPageUnlessToldOtherwise(t *testing.T) {
	w := newDrivenWindow(t)
	w.openText(levelWithAnAnswer)
	w.mustCatchUp()
	w.do(fileExport)
	w.answerDialog("", "Choose where…")

	if _, err := onefile.EmbeddedProgram(); err != nil { // go test was run with no make before it
		if !w.dialogSays("make build") {
			t.Error("it does not say how to get the browser's program")
		}
		return
	}
	w.answerDialog("week 1", "Save")
	w.waitFor(func() bool { return w.dialogSays("Give your students") })
	page, err := os.ReadFile(filepath.Join(filepath.Dir(w.file), "week 1.html"))
	if err != nil || !strings.Contains(string(page), "<title>Handed out</title>") {
		t.Errorf("the page has %d bytes, and the error is %v", len(page), err)
	}
}

func TestExportSaysWhatStudentsAreToldAndWhichAnswersAreMissing(t *testing.T) {
	w := newDrivenWindow(t)
	w.openText(`questions:
  - {ask: Keyed, answer: 1}
  - {ask: Unticked, choices: [{text: a}, {text: b}]}
  - {ask: Guess, stage: predict}
  - {ask: Opinion, marks: 0, choices: [{text: a}, {text: b}]}
  - {ask: Essay, stage: explain}
  - {ask: Blank}
`)
	w.mustCatchUp()
	w.do(fileExport)
	for _, want := range []string{"no right answer yet for “Unticked”, or for “Blank”.", "students are not told"} {
		if !w.dialogSays(want) {
			t.Errorf("the dialog does not say %q", want)
		}
	}
}
