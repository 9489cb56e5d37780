package panels

import (
	"strings"

	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/web/dom"
)

// SignIn makes the card that asks who the student is, or else puts the sign-in's prompt to them. It also gives the
// element that should have the keyboard.
func SignIn(signIn *study.SignIn) (card, first dom.Element) {
	card = dom.New("div.card.sign-in")
	if prompt := signIn.Prompt(); prompt != nil {
		return card, addPrompt(card, signIn, prompt)
	}
	return card, addSignInForm(card, signIn)
}

func addPrompt(card dom.Element, signIn *study.SignIn, prompt *study.Prompt) (first dom.Element) {
	buttons := dom.New("div.buttons",
		Primary(Button(prompt.Accept, func() { signIn.Answer(true) })).With("data-do", "accept"))
	if prompt.Decline != "" {
		buttons.Add(Button(prompt.Decline, func() { signIn.Answer(false) }).With("data-do", "decline"))
	}
	heading := dom.New("h2", prompt.Title).With("tabindex", "-1")
	card.Add(heading, paragraphs(prompt.Text), buttons)
	return heading
}

// addSignInForm uses no form element, which a sandboxed frame would not let be submitted.
func addSignInForm(card dom.Element, signIn *study.SignIn) (first dom.Element) {
	refusal := dom.New("p.unreadable.refusal").With("role", "alert")
	refuse := func(err error) {
		if err != nil {
			refusal.Replace(wording.Sentence(err))
		}
	}

	introduction := dom.New("p", signIn.Introduction())
	name := textField().With("name", "student").With("autocapitalize", "words").With("dir", "auto").
		With("aria-describedby", introduction.ID())
	id := textField().With("name", "student-id").With("dir", "auto")
	submit := func() { refuse(signIn.Submit(class.Student{Name: name.Text(), ID: id.Text()})) }
	onEnter := map[string]func(){"Enter": submit}

	card.Add(dom.New("h2", "Sign in"), introduction,
		labelled(study.NameLabel, name.OnKeys(onEnter)), labelled(study.IDLabel, id.OnKeys(onEnter)),
		Primary(Button(study.SignInLabel, submit)).With("data-do", "sign-in"), refusal)

	if students := signIn.Known(); len(students) > 0 {
		known := dom.New("div.buttons.known")
		for _, student := range students {
			known.Add(Button(student.String(), func() { refuse(signIn.Submit(student)) }).With("dir", "auto"))
		}
		card.Add(dom.New("h3", study.KnownLabel), known)
	}

	load := func(name string, data []byte) { refuse(signIn.Load(name, data)) }
	others := dom.New("div.buttons.others", HandInChooser(load, refuse))
	if signIn.MayLookAround() {
		others.Add(Button(study.LookAroundLabel, signIn.LookAround).With("data-do", "look-around"))
	}
	card.Add(others)
	return name
}

func paragraphs(text string) []dom.Element {
	var elements []dom.Element
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if trimmed := strings.TrimSpace(paragraph); trimmed != "" {
			elements = append(elements, Prose(trimmed))
		}
	}
	return elements
}
