package panels

import (
	"time"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/settings"
	"slowlight/runtime/web/dom"
)

// A Host is what every panel may ask of the page: to say something, or to ask it.
type Host struct {
	// Root holds the passing messages. It lasts as long as the page, since a screen reader announces only what changes.
	Root dom.Element
	User *settings.User
	// LookChanged follows a change of the theme, or of the comfort settings.
	LookChanged func()

	remark, failure passingMessage
}

// NewHost makes the page's one host.
func NewHost(user *settings.User) *Host {
	h := &Host{
		User:        user,
		LookChanged: func() {},
		remark:      passingMessage{element: dom.New("p.remark").With("role", "status")},
		failure:     passingMessage{element: dom.New("p.failure").With("role", "alert")},
	}
	h.Root = dom.New("div.messages", h.remark.element, h.failure.element)
	systemIsDark.When("change", h.applyLook)
	h.applyLook()
	return h
}

// Say shows a passing remark.
func (h *Host) Say(text string) {
	h.failure.show("")
	h.remark.show(text)
}

// Report shows an error that needs no answer. With nil it does nothing.
func (h *Host) Report(err error) {
	if err != nil {
		h.remark.show("")
		h.failure.show(wording.Sentence(err))
	}
}

// A passingMessage stays for as long as a slow reader needs.
type passingMessage struct {
	element dom.Element
	ending  *time.Timer
}

func (m *passingMessage) show(text string) {
	const leastTime, timePerByte = 3 * time.Second, 80 * time.Millisecond

	if m.ending != nil {
		m.ending.Stop()
	}
	m.element.Replace(text) // even the same words are news
	m.ending = dom.After(leastTime+time.Duration(len(text))*timePerByte, func() { m.element.SetText("") })
}

// A Dialog lies over the page, and has the keyboard until it is closed.
type Dialog struct {
	element, body, buttons dom.Element
}

// NewDialog makes a dialog whose last button, which closes it, has a label.
func NewDialog(title, closeLabel string, content ...any) *Dialog {
	heading := dom.New("h2", title)
	d := &Dialog{body: dom.New("div.dialog-body", content...), buttons: dom.New("div.buttons")}
	d.buttons.Add(Button(closeLabel, d.Close).With("data-do", "close"))
	d.element = dom.New("dialog", heading, d.body, d.buttons).With("aria-labelledby", heading.ID())
	return d
}

// Offer adds the button that the dialog is there for.
func (d *Dialog) Offer(label string, do func()) *Dialog {
	d.buttons.Call("prepend", Primary(Button(label, do)).With("data-do", "proceed").Value)
	return d
}

// Open shows the dialog, and has a screen reader begin at its top.
func (d *Dialog) Open() {
	d.body.With("tabindex", "0").With("autofocus", "") // it may have to be scrolled
	dom.Body.Add(d.element.When("close", d.element.Remove))
	d.element.Call("showModal")
}

// Close gives the keyboard back to what had it.
func (d *Dialog) Close() { d.element.Call("close") }

// OpenDialog is the dialog that is open, if one is.
func OpenDialog() (dialog dom.Element, isOpen bool) { return dom.Body.Find("dialog[open]") }

// Confirm asks a question, unless one is being asked: a slider that is dragged would ask at each move.
func (h *Host) Confirm(question caption.Confirmation, proceed func()) {
	if _, isOpen := OpenDialog(); isOpen {
		return
	}
	text := dom.New("p", question.Text)
	dialog := NewDialog(question.Title, "Cancel", text)
	dialog.element.With("aria-describedby", text.ID())
	dialog.Offer(question.Proceed, func() {
		dialog.Close()
		proceed()
	}).Open()
}
