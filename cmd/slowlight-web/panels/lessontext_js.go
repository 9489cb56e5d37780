package panels

import (
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/web/dom"
	"slowlight/runtime/world"
)

// A lessonText shows one of a lesson's texts. The browser sets its formulas, which are MathML.
type lessonText struct {
	root dom.Element

	assets      *world.Assets
	shown       prose.Text
	pictureURLs map[string]string // so that a slider's value does not have each picture packed again
}

func newLessonText(l *study.Lesson, text prose.Text) *lessonText {
	t := &lessonText{root: dom.New("div.text"), assets: l.Session.Plan.Assets, pictureURLs: map[string]string{}}
	t.show(text)
	return t
}

// show leaves the same text alone, so that a screen reader does not repeat it.
func (t *lessonText) show(text prose.Text) {
	t.root.Show(len(text) > 0)
	if !t.shown.Equal(text) {
		t.shown = text
		t.root.Replace(t.elements(text)...)
	}
}

func (t *lessonText) elements(text prose.Text) []any {
	var elements []any
	for _, node := range text {
		elements = append(elements, t.element(node.ForPage(t.pictureURL)))
	}
	return elements
}

// element is a dom.Element, or a string for words.
func (t *lessonText) element(node prose.Node) any {
	var element dom.Element
	switch {
	case node.Tag == prose.Words:
		return wording.KeepUnits(node.Text)
	case node.Tag.IsMath():
		element = dom.NewMath(string(node.Tag))
	default:
		element = dom.New(string(node.Tag))
	}
	if node.Tag == prose.Paragraph || node.Tag == prose.Heading {
		element.With("dir", "auto")
	}
	for name, value := range node.Attributes {
		element.With(name, value)
	}
	return element.Add(node.Text).Add(t.elements(node.Children)...)
}

func (t *lessonText) pictureURL(name string) string {
	if _, known := t.pictureURLs[name]; !known {
		t.pictureURLs[name] = t.assets.PictureURL(name)
	}
	return t.pictureURLs[name]
}

// A teachingView shows what follows the answer to one question, or the button that asks for that.
type teachingView struct {
	root dom.Element

	lesson   *study.Lesson
	question *lesson.Question

	offer, card, heading dom.Element
	text                 *lessonText
}

func newTeachingView(l *study.Lesson, question *lesson.Question) *teachingView {
	v := &teachingView{lesson: l, question: question, heading: dom.New("p.heading"), text: newLessonText(l, nil)}
	v.card = dom.New("div", v.heading, v.text.root).With("tabindex", "-1")
	v.offer = Button("", func() {
		l.Tell(question)
		v.card.Focus() // since the button has gone
	}).With("data-do", "tell")
	v.root = dom.New("div.teaching", v.offer, v.card).With("aria-live", "polite").With("data-teaches", question.ID)
	return v
}

func (v *teachingView) sync() {
	teaching := v.lesson.Teaching(v.question)
	v.root.Show(teaching.IsTold() || teaching.Offer != "")
	ShowText(v.offer, teaching.Offer)
	SetEnabled(v.offer, teaching.IsDue)

	v.card.With("class", "told is-"+toneClasses[teaching.Tone]).Show(teaching.IsTold())
	ShowText(v.heading, teaching.Heading)
	v.text.show(teaching.Text)
}
