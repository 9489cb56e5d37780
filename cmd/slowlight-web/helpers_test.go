package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"slowlight/runtime/class"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/web/webtest"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

const labFile = "testdata/lab.yaml"

// noPicture is for tests of all but the picture, which is slow to draw in software.
var noPicture = webtest.Options{NoWebGL: true}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A student uses a page as a person would.
type student struct {
	*webtest.Tab
	t testing.TB
}

// pages has the contents of those that have been made, by their level, since making one takes a while.
var pages = map[string]string{}

func pageOf(t testing.TB, level string) (path string) {
	t.Helper()
	if pages[level] == "" {
		page, err := os.ReadFile(webtest.WritePage(t, webtest.Product, webtest.ExportOf(t, level)))
		must(t, err)
		pages[level] = string(page)
	}
	return fileWith(t, "lab.html", pages[level])
}

func fileWith(t testing.TB, name, contents string) (path string) {
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{name: contents})
	return filepath.Join(folder, name)
}

func open(t testing.TB, level string, options webtest.Options) student {
	t.Helper()
	return student{Tab: webtest.Open(t, pageOf(t, level), options), t: t}
}

// quoted is a text as JavaScript writes it.
func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

func element(selector string) string { return "document.querySelector(" + quoted(selector) + ")" }

func button(does string) string { return "[data-do=" + does + "]" }

func answerBox(question string) string {
	return "[data-question=" + question + "] :is([type=text], textarea)"
}

func feedback(question string) string { return "[data-question=" + question + "] .feedback p" }

func (s student) signIn(name string) {
	s.t.Helper()
	s.fillIn("[name=student]", name)
	s.Type(kb.Enter)
	s.waitForRun()
}

// waitForRun waits until the level has been simulated, which gives its objects' names.
func (s student) waitForRun() {
	s.t.Helper()
	s.Wait(element("[data-choose=object]") + ".length > 1")
}

func (s student) reload() {
	s.t.Helper()
	s.Run(chromedp.Reload())
	s.WaitUntilLoaded()
}

// fillIn types over what a field holds.
func (s student) fillIn(selector, text string) {
	s.t.Helper()
	s.Click(selector)
	s.Eval(element(selector)+".select()", nil)
	s.Type(text)
}

// choose picks from a list, whose drop-down is the browser's own and takes no clicks from a test.
func (s student) choose(list, value string) {
	s.t.Helper()
	options := element("[data-choose="+list+"]") + ".options"
	s.Wait("[..." + options + "].some(option => option.value === " + quoted(value) + ")")
	s.Eval(fmt.Sprintf(`(list => { list.value = %s; list.dispatchEvent(new Event("change")) })(%s)`,
		quoted(value), element("[data-choose="+list+"]")), nil)
}

// text is what an element shows, with plain spaces.
func (s student) text(selector string) string {
	s.t.Helper()
	s.Wait(element(selector))
	var text string
	s.Eval(element(selector)+".innerText", &text)
	return strings.Join(strings.Fields(text), " ")
}

// see waits until an element shows a text.
func (s student) see(selector, text string) {
	s.t.Helper()
	s.WaitFor(fmt.Sprintf("%q in %s", text, selector), func() bool { return strings.Contains(s.text(selector), text) })
}

// numberAfter is the one that follows some words in an element, once those show.
func (s student) numberAfter(selector, words string) float64 {
	s.t.Helper()
	s.see(selector, words)
	_, rest, _ := strings.Cut(s.text(selector), words)
	number, err := strconv.ParseFloat(regexp.MustCompile(`^-?[\d.]+`).FindString(rest), 64)
	must(s.t, err)
	return number
}

// want fails unless a JavaScript expression is truthy now.
func (s student) want(what, expression string) {
	s.t.Helper()
	var holds bool
	s.Eval("Boolean("+expression+")", &holds)
	if !holds {
		s.t.Errorf("%s: it is not so that %s", what, expression)
	}
}

func (s student) wantAnswer(question, text string) {
	s.t.Helper()
	s.want("the answer", element(answerBox(question))+".value === "+quoted(text))
}

// handIn gives the file that is downloaded.
func (s student) handIn() (path string) {
	s.t.Helper()
	s.Click(button("hand-in"))
	s.Click(button("proceed"))
	path = s.Download()
	s.see("dialog[open]", filepath.Base(path))
	s.Click("dialog[open] " + button("close"))
	return path
}

// wantFullMarks marks a hand-in as the teacher would, against the level with its answers.
func wantFullMarks(t *testing.T, handIn, name string) *grade.Paper {
	t.Helper()
	const marksByProgram = 3

	grading := gradeHandIn(t, handIn, labFile)
	paper := &grading.Papers[0]
	isSound := paper.Problems == nil && paper.Refused == nil && !paper.WrongVersion
	if grading.Total(paper) != marksByProgram || !isSound || paper.Student != name {
		t.Errorf("%q has %g marks, with the problems %q", paper.Student, grading.Total(paper), paper.Problems)
	}
	return paper
}

func gradeHandIn(t *testing.T, handIn, level string) *grade.Grading {
	t.Helper()
	plan, err := world.Load(level, nil)
	must(t, err)
	master, err := class.NewMaster(plan)
	must(t, err)
	data, err := os.ReadFile(handIn)
	must(t, err)
	grading, err := grade.Download(t.Context(), master, filepath.Dir(fileWith(t, filepath.Base(handIn), string(data))))
	must(t, err)
	return grading
}
