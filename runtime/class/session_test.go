package class_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

var ada, bob = class.Student{Name: "Ada Lovelace"}, class.Student{Name: "Bob"}

// A computer is a store that several students use, and that can be made to refuse writing.
type computer struct {
	settings.MemoryStore
	t    *testing.T
	full bool
}

var errFull = errors.New("the disk is full")

func (c *computer) Write(name string, data []byte) error {
	if c.full {
		return errFull
	}
	return c.MemoryStore.Write(name, data)
}

// open starts the program, and signs a student in unless they are nobody.
func (c *computer) open(plan world.Plan, student class.Student) *class.Session {
	c.t.Helper()
	session, err := class.OpenSession(plan, "", settings.LoadFrom(c))
	must(c.t, err)
	if !student.IsNobody() {
		must(c.t, session.SignIn(student))
	}
	return session
}

// holds tells whether any of the store's hand-ins has a text.
func (c *computer) holds(text string) bool {
	names, _ := c.List(class.StoreFolder)
	for _, name := range names {
		if data, _ := c.Read(name); strings.Contains(string(data), text) {
			return true
		}
	}
	return false
}

func explain(t *testing.T, session *class.Session, text string) {
	t.Helper()
	classtest.Answer(session, "why", text)
	must(t, session.Save())
}

func wantAnswer(t *testing.T, session *class.Session, question, want string) {
	t.Helper()
	if got := session.Answer(question).Text; got != want {
		t.Errorf("%s answers %s with %q, want %q", session.Owner(), question, got, want)
	}
}

func wantOffer(t *testing.T, session *class.Session, want class.OfferKind) {
	t.Helper()
	if session.Offer == nil || session.Offer.Kind != want {
		t.Fatalf("%s is offered %+v, want kind %d", session.Owner(), session.Offer, want)
	}
}

func TestWorkIsResumedAndPredictionsStay(t *testing.T) {
	plan, pc := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}
	file := filepath.Join(t.TempDir(), "mine.yaml")

	session := pc.open(plan, ada)
	classtest.Answer(session, "guess", "fast")
	must(t, session.SaveAs(file))
	session.Started = true
	classtest.Answer(session, "guess", "slow")
	classtest.Answer(session, "age", "3")
	must(t, session.Save())

	if nobody := pc.open(plan, class.Student{}); !nobody.Owner().IsNobody() || nobody.Answers != nil {
		t.Errorf("before anyone signs in, there is\n%s", nobody.Bytes())
	}
	resumeFrom := func(wantPath string) {
		t.Helper()
		again := pc.open(plan, class.Student{Name: " ada  LOVELACE"})
		wantAnswer(t, again, "guess", "fast")
		wantAnswer(t, again, "age", "3")
		if again.Set["beta"] != session.Set["beta"] || again.Path != wantPath || again.Offer != nil {
			t.Errorf("want the work in %q, but %q has\n%s", wantPath, again.Path, again.Bytes())
		}
	}
	resumeFrom(file)
	must(t, os.Remove(file)) // it is mailed and deleted
	resumeFrom("")

	must(t, os.WriteFile(file, []byte("format: 1"), 0o600))
	if _, err := class.OpenSession(plan, file, settings.LoadFrom(pc)); err == nil {
		t.Error("a level was opened as a hand-in")
	}
	if session.SaveAs(file) == nil {
		t.Error("a level was replaced by a hand-in")
	}
}

// Students take turns at random, two of them with one name. Each always finds just their own last words, and their file
// never has another's.
func TestAHandInNeverBecomesSomeoneElses(t *testing.T) {
	plan, pc, folder := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}, t.TempDir()
	students := []class.Student{ada, {Name: "Bob", ID: "1"}, {Name: "Bob", ID: "2"}}
	lastWords, ownerOfFile := map[class.Student]string{}, map[string]class.Student{}
	random := rand.New(rand.NewPCG(1, 2))

	session := pc.open(plan, class.Student{})
	for turn := range 60 {
		student := students[random.IntN(len(students))]
		if random.IntN(3) == 0 {
			session = pc.open(plan, class.Student{})
		}
		must(t, session.SignIn(student))
		wantAnswer(t, session, "why", lastWords[student])
		lastWords[student] = fmt.Sprint("turn ", turn)
		explain(t, session, lastWords[student])

		file := filepath.Join(folder, fmt.Sprint(random.IntN(5), ".yaml"))
		owner, taken := ownerOfFile[file]
		if refused := session.SaveAs(file) != nil; refused != (taken && owner != student) {
			t.Fatalf("%s saves over the file of %q, and refused is %v", student, owner, refused)
		} else if !refused {
			ownerOfFile[file] = student
		}
		must(t, session.Save())
		session.SignOut()
	}

	for file, owner := range ownerOfFile {
		work, err := class.ReadHandIn(file)
		must(t, err)
		if work.Owner() != owner {
			t.Errorf("the file of %s has become that of %s", owner, work.Owner())
		}
	}
}

func TestAFileThatAnotherStudentsHasReplacedIsLeftAlone(t *testing.T) {
	plan, pc := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}
	file := filepath.Join(t.TempDir(), "on the stick.yaml")
	session := pc.open(plan, ada)
	must(t, session.SaveAs(file))
	explain(t, session, "Ada's")

	bobs := (&computer{t: t}).open(plan, bob).Bytes()
	must(t, os.WriteFile(file, bobs, 0o600))
	classtest.Answer(session, "why", "Ada's, later")
	if err := session.Save(); err == nil || !strings.Contains(err.Error(), "hand-in of Bob") {
		t.Errorf("saving gives %v", err)
	}

	wantAnswer(t, pc.open(plan, ada), "why", "Ada's, later")
	if now, _ := os.ReadFile(file); string(now) != string(bobs) {
		t.Errorf("Bob's file has become\n%s", now)
	}
}

func TestEveryFailedSaveIsReportedUntilOneSucceeds(t *testing.T) {
	plan, pc := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t, full: true}
	session := pc.open(plan, ada)
	for range 2 {
		if err := session.Save(); !errors.Is(err, errFull) || !class.LosesWork(err) {
			t.Errorf("with no file, saving gives %v", err)
		}
	}

	must(t, session.SaveAs(filepath.Join(t.TempDir(), "ada.yaml")))
	for range 2 {
		if err := session.Save(); !errors.Is(err, errFull) || class.LosesWork(err) {
			t.Errorf("with a file, saving gives %v", err)
		}
	}
	pc.full = false
	explain(t, session, "at last")
	wantAnswer(t, pc.open(plan, ada), "why", "at last")
}

func TestWorkThatIsWrittenOverIsSetAside(t *testing.T) {
	plan, pc := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}
	first, second := pc.open(plan, ada), pc.open(plan, ada)
	explain(t, first, "in one window")
	explain(t, second, "in another")
	if !pc.holds("in one window") {
		t.Error("one window's work is lost")
	}

	must(t, pc.Write(class.StoreName(first, bob), []byte("damaged: [")))
	session := pc.open(plan, bob)
	explain(t, session, "afresh")
	if len(session.TakeNotices()) != 1 || !pc.holds("damaged") {
		t.Error("damaged work is lost, or the student is not told")
	}
}

func TestAnAmendedHandOutOffersTheEarlierWork(t *testing.T) {
	const head = "title: A moving clock\nquestions:\n"
	const reads = "  - {ask: \"What does it read?\", answer: 4, unit: s}\n"
	const behind = "  - {ask: \"Which is behind?\", choices: [{text: the flyer}, {text: the other}]}\n"
	pc := &computer{t: t}
	session := pc.open(worldtest.Plan(t, head+reads+behind+"  - {ask: \"How far?\"}\n"), ada)
	classtest.Answer(session, "q1", "4")
	classtest.Answer(session, "q2", "the flyer")
	must(t, session.Save())

	longer := worldtest.Plan(t, head+"  - {ask: \"How fast is light?\", answer: c}\n"+reads+behind)
	if other := pc.open(longer, bob); other.Offer != nil {
		t.Error("Bob is offered Ada's work")
	}
	session = pc.open(longer, ada)
	must(t, session.Save()) // the window is closed on the offer

	session = pc.open(longer, ada)
	wantOffer(t, session, class.EarlierVersion)
	session.TakeOffer()
	wantAnswer(t, session, "q1", "")
	wantAnswer(t, session, "q2", "4")
	wantAnswer(t, session, "q3", "the flyer")
	must(t, session.Save())
	if pc.open(longer, ada).Offer != nil {
		t.Error("the offer is made again")
	}

	session = pc.open(worldtest.Plan(t, head+reads), ada)
	session.TakeOffer()
	if notices := session.TakeNotices(); len(notices) != 1 || !strings.Contains(notices[0], "the flyer") {
		t.Errorf("of an answer whose question has gone, the student is told %q", notices)
	}
}

func TestNamelessWorkGoesToTheFirstWhoClaimsIt(t *testing.T) {
	plan, pc := classtest.BuiltinPlan(t, "short-fuse", nil), &computer{t: t}
	session := pc.open(plan, ada)
	session.Run = plan.Level.Runs.Naive
	must(t, session.Save())
	session.SignOut()
	session.Run = plan.Level.Runs.Solution
	must(t, session.Save())
	session.Saved = "9" + session.Saved[1:] // whatever the clock's resolution
	must(t, session.Save())

	must(t, session.SignIn(ada))
	wantOffer(t, session, class.Nameless)
	session.TakeOffer()
	if _, verdict, _ := (&class.Marker{Plan: plan}).Judge(t.Context(), session.Run, nil); verdict.String() != "win" {
		t.Errorf("Ada's run gives %s", verdict)
	}
	if pc.open(plan, bob).Offer != nil {
		t.Error("Bob is offered it too")
	}
}

// Version 1.0 kept work by the level's fingerprint and the student's name, with no id, time or question's words.
func TestWorkOfTheReleaseIsFoundByNameAndOfferedWithAnID(t *testing.T) {
	plan, pc := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}
	fingerprint := classtest.MasterOf(t, plan).Fingerprint
	name := fmt.Sprintf("hand-ins/Clocks %.4x.yaml", sha256.Sum256([]byte(fingerprint+" bob")))
	must(t, pc.Write(name, fmt.Appendf(nil,
		"hand_in: 1\nstudent: Bob\nlevel: Clocks\nfingerprint: %q\nprogram: 1.0.0\n"+
			"answers: [{question: age, text: 4}]\n",
		fingerprint)))

	wantAnswer(t, pc.open(plan, bob), "age", "4")
	session := pc.open(plan, class.Student{Name: "Bob", ID: "7"})
	wantOffer(t, session, class.OtherID)
	session.TakeOffer()
	wantAnswer(t, session, "age", "4")
	must(t, session.Save())

	leftOver := class.HandIn{Format: 1, Level: "Clocks", Fingerprint: fingerprint, Answers: session.Answers}
	must(t, pc.Write(class.StoreName(session, class.Student{}), leftOver.Bytes()))
	if pc.open(plan, ada).Offer != nil {
		t.Error("Ada is offered what Bob did before he typed his name")
	}
}

func TestAHandInIsLoadedAsItsStudentAndLaterWorkIsOffered(t *testing.T) {
	plan, school, home := worldtest.Plan(t, classtest.ClocksLab), &computer{t: t}, &computer{t: t}
	session := school.open(plan, ada)
	explain(t, session, "early")
	session.Saved = "2001-01-01T00:00:00.000Z"
	early := session.Bytes()

	session = home.open(plan, bob)
	must(t, session.Load("ada.yaml", early))
	wantAnswer(t, session, "why", "early")
	if session.Owner() != ada || session.Offer != nil {
		t.Errorf("it is loaded as %s, with the offer %v", session.Owner(), session.Offer)
	}
	explain(t, session, "late")

	must(t, session.Load("ada.yaml", early))
	wantOffer(t, session, class.LaterWork)
	must(t, session.Save())
	if !home.holds("text: late") {
		t.Error("the later work is lost")
	}
	session.TakeOffer()
	wantAnswer(t, session, "why", "late")

	if err := session.Load("other.yaml", []byte("hand_in: 1\nstudent: Bob\nlevel: Other\n")); err == nil {
		t.Error("a hand-in for another level is loaded")
	}
	wantAnswer(t, session, "why", "late")
}

func TestAFileWithNoNameIsWrittenOnlyOnceItIsClaimed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "work.yaml")
	must(t, os.WriteFile(file, []byte("hand_in: 1\nlevel: Clocks\nanswers: [{question: why, text: mine}]\n"), 0o600))
	for _, student := range []class.Student{bob, ada} {
		session, err := class.OpenSession(worldtest.Plan(t, classtest.ClocksLab), file,
			settings.LoadFrom(&computer{t: t}))
		must(t, err)
		must(t, session.SignIn(student))
		must(t, session.Save())
		wantOffer(t, session, class.Nameless)
		if student == ada {
			session.TakeOffer()
		} else {
			session.DeclineOffer()
		}
		must(t, session.Save())
	}

	work, err := class.ReadHandIn(file)
	if err != nil || work.Owner() != ada || work.Answer("why").Text != "mine" {
		t.Errorf("the file has become (%v)\n%s", err, work.Bytes())
	}
}

func TestNamesThatWillNotDo(t *testing.T) {
	session := (&computer{t: t}).open(worldtest.Plan(t, classtest.ClocksLab), class.Student{})
	for _, student := range []class.Student{
		{}, {ID: "7"}, {Name: " \u200b-"}, {Name: "a\x00"}, {Name: "a\xff"}, {Name: "a", ID: strings.Repeat("7", 101)},
	} {
		if session.SignIn(student) == nil {
			t.Errorf("%q signs in", student)
		}
	}
}

func TestWorkThatAnOpenedFileReplacesIsAmongTheStudentsCopies(t *testing.T) {
	session := classtest.SessionIn(t, worldtest.Plan(t, classtest.ClocksLab), t.TempDir(), "Ada")
	classtest.Answer(session, "why", "Done here")
	must(t, session.Save())

	elsewhere := *session.HandIn
	elsewhere.Answers = []class.Answer{{Question: "why", Text: "Done at home"}}
	must(t, session.Load("home.yaml", elsewhere.Bytes()))
	must(t, session.Save())

	copies := session.Copies()
	if len(copies) != 1 {
		t.Fatalf("the copies are %v", copies)
	}
	must(t, session.Load(copies[0].Name, copies[0].Data))
	if got := session.Answer("why").Text; got != "Done here" {
		t.Errorf("the copy has %q", got)
	}

	must(t, session.SignIn(class.Student{Name: "Bob"}))
	if copies := session.Copies(); len(copies) > 0 {
		t.Errorf("another student is offered %v", copies)
	}
}

// workElsewhere goes on with a file on another computer.
func workElsewhere(t *testing.T, plan world.Plan, path, text string) {
	time.Sleep(2 * time.Millisecond) // a hand-in is dated to the millisecond
	session, err := class.OpenSession(plan, path, settings.LoadFrom(&computer{t: t}))
	must(t, err)
	explain(t, session, text)
	time.Sleep(2 * time.Millisecond)
}

func TestWorkThatPartsWaysOnTwoComputersIsAllKept(t *testing.T) {
	plan := worldtest.Plan(t, classtest.ClocksLab)
	begin := func() (pc *computer, session *class.Session, path string) {
		pc, path = &computer{t: t}, filepath.Join(t.TempDir(), "ada.yaml")
		session = pc.open(plan, ada)
		explain(t, session, "begun")
		must(t, session.SaveAs(path))
		explain(t, session, "begun, and filed")
		explain(t, session, "begun, and filed again")
		if copies := session.Copies(); len(copies) > 0 {
			t.Errorf("plain saving sets aside %s", copies[0].Data)
		}
		return pc, session, path
	}

	pc, session, path := begin()
	workElsewhere(t, plan, path, "in a shared folder")
	explain(t, session, "in a window that was left open")
	if !pc.holds("in a shared folder") {
		t.Error("a window that was left open has written over the other computer's work")
	}

	pc, _, path = begin()
	must(t, os.Rename(path, path+".away")) // the memory stick is at home
	explain(t, pc.open(plan, ada), "without the stick")
	must(t, os.Rename(path+".away", path))
	workElsewhere(t, plan, path, "at home")
	session = pc.open(plan, ada)
	wantAnswer(t, session, "why", "at home")
	explain(t, session, "back again")
	if !pc.holds("without the stick") {
		t.Error("a later file has replaced work that it never had")
	}

	pc, _, path = begin()
	must(t, os.Rename(path, path+".away"))
	workElsewhere(t, plan, path+".away", "at home")
	explain(t, pc.open(plan, ada), "without the stick")
	must(t, os.Rename(path+".away", path))
	explain(t, pc.open(plan, ada), "back again")
	if !pc.holds("at home") {
		t.Error("later work has replaced a file that it never had")
	}
}
