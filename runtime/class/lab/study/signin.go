package study

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"slowlight/runtime/class"
	"slowlight/runtime/class/wording"
)

// A SignIn is the page that asks who the student is, and then whether they want any earlier work. While it is Shown,
// the front shows nothing of the level but what the page says.
type SignIn struct {
	// Changed tells the page to show itself again, or to go away.
	Changed func()

	session *class.Session
	asksWho bool
	notice  string
	// workReplaced follows each change of the session's work.
	workReplaced func()
}

// NewSignIn makes the page of a session. A Lesson has its own.
func NewSignIn(session *class.Session, workReplaced func()) *SignIn {
	p := &SignIn{Changed: doNothing, session: session, workReplaced: workReplaced}
	p.asksWho = !session.Reviewing() && class.NeedsName(session.Plan.Level) && session.Owner().IsNobody()
	p.notice = strings.Join(session.TakeNotices(), "\n\n")
	return p
}

// Shown tells whether the page has something to ask or to say.
func (p *SignIn) Shown() bool { return p.asksWho || p.Prompt() != nil }

// Title is the level's.
func (p *SignIn) Title() string { return cmp.Or(p.session.Plan.Level.Title, "Sign in") }

// Introduction says why a name is asked for.
func (p *SignIn) Introduction() string {
	if p.isPersonal() {
		return "Sign in first. Some of this level's numbers are drawn from your name, so type it as your teacher " +
			"knows it, and the same way each time."
	}
	return "Sign in, so that your work is kept for you and handed in under your name."
}

func (p *SignIn) isPersonal() bool { return class.HasPersonalValues(p.session.Plan.Level) }

// Known lists some students who have worked here, the latest first. The others type their names again.
func (p *SignIn) Known() []class.Student {
	const most = 6
	known := p.session.KnownStudents()
	return known[:min(len(known), most)]
}

// Submit signs a student in, or says what is wrong with their name.
func (p *SignIn) Submit(student class.Student) error {
	if err := p.session.SignIn(student); err != nil {
		return err
	}
	p.goOn()
	return nil
}

// MayLookAround tells whether the level may be seen with no name, which it may not if that would change its numbers.
func (p *SignIn) MayLookAround() bool { return !p.isPersonal() }

// LookAround goes on with no name. The work is offered to the student when they sign in.
func (p *SignIn) LookAround() {
	if p.MayLookAround() {
		p.asksWho = false
		p.show()
	}
}

// Load goes on with a hand-in from the contents of a file, as its student.
func (p *SignIn) Load(name string, data []byte) error { return p.loaded(p.session.Load(name, data)) }

// LoadFile is Load for a file on disk, which is then kept up to date.
func (p *SignIn) LoadFile(path string) error { return p.loaded(p.session.LoadFile(path)) }

// LoadCopy goes on with one of the session's Copies, without asking. The work that it replaces becomes another.
func (p *SignIn) LoadCopy(copied class.Copy) error {
	path := p.session.Path
	err := p.session.Load(copied.Name, copied.Data)
	if err == nil {
		p.session.Path = path // which is still kept up to date
		p.session.DeclineOffer()
	}
	return p.loaded(err)
}

func (p *SignIn) loaded(err error) error {
	if err == nil {
		p.goOn()
	}
	return err
}

// signOut brings the page back.
func (p *SignIn) signOut() {
	p.session.SignOut()
	p.goOn()
}

// goOn follows a change of the session's work.
func (p *SignIn) goOn() {
	p.asksWho = p.session.Owner().IsNobody()
	p.notice = strings.Join(p.session.TakeNotices(), "\n\n")
	p.show()
}

func (p *SignIn) show() {
	p.workReplaced()
	p.Changed()
}

// A Prompt takes the place of the page's form until it is answered.
type Prompt struct {
	Title, Text string
	// Accept and Decline are the labels of its buttons. A prompt that only tells has no Decline.
	Accept, Decline string
}

// Prompt is an offer of earlier work, or something that the student must know of their work; or nil.
func (p *SignIn) Prompt() *Prompt {
	switch {
	case p.notice != "":
		return &Prompt{Title: "About your work", Text: p.notice, Accept: "Go on"}
	case p.session.Offer != nil:
		return p.describeOffer(p.session.Offer)
	}
	return nil
}

// Answer settles the Prompt.
func (p *SignIn) Answer(accept bool) {
	switch {
	case p.notice != "":
	case p.session.Offer == nil:
		return
	case accept:
		p.session.TakeOffer()
	default:
		p.session.DeclineOffer()
	}
	p.goOn()
}

func (p *SignIn) describeOffer(offer *class.Offer) *Prompt {
	work := describeWork(offer.Work)
	switch offer.Kind {
	case class.EarlierVersion:
		return &Prompt{
			Title:   "This level has been amended",
			Text:    "You began an earlier version of it, with " + work + ".",
			Accept:  "Bring my work over",
			Decline: "Start afresh",
		}
	case class.LaterWork:
		return &Prompt{
			Title:   "You have later work here",
			Text:    "This computer has later work of yours than that file, with " + work + ".",
			Accept:  "Use the later work",
			Decline: "Use the file",
		}
	case class.OtherID:
		return askWhose(fmt.Sprintf("%s has worked on this level here, with %s.", offer.Work.Owner(), work))
	}

	text := "Someone has worked on this level here without signing in, with " + work + "."
	if p.isPersonal() {
		text += " Your own numbers differ from those that they saw, so measure again."
	}
	return askWhose(text)
}

func askWhose(text string) *Prompt {
	return &Prompt{Title: "Is this your work?", Text: text, Accept: "Yes, it is mine", Decline: "No"}
}

// CopiesTitle heads the list of a session's Copies.
const CopiesTitle = "Earlier copies"

// IntroduceCopies says what they are.
func IntroduceCopies(copies []class.Copy) string {
	const text = "A copy is kept whenever your work is replaced, as when you open a hand-in."
	if len(copies) == 0 {
		return text + " There is none so far."
	}
	return text
}

// DescribeCopy says what one of a session's Copies holds.
func DescribeCopy(copied class.Copy) string {
	if copied.Work == nil {
		return "Save a copy that cannot be read, for your teacher"
	}
	return "Go on with " + describeWork(copied.Work)
}

// describeWork says what a hand-in holds, as in "3 answers and a run, saved on 2 May at 10:15".
func describeWork(work *class.HandIn) string {
	answered := 0
	for _, answer := range work.Answers {
		if answer.Text != "" {
			answered++
		}
	}

	var parts []string
	if answered > 0 {
		parts = append(parts, wording.Counted(answered, "answer"))
	}
	parts = append(parts, describeExtras(work)...)
	text := wording.List(parts)

	if saved, err := time.Parse(time.RFC3339, work.Saved); err == nil {
		text += saved.Local().Format(", saved on 2 January at 15:04")
	}
	return text
}
