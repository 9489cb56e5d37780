package panels

import (
	"fmt"
	"slices"
	"strconv"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/objects"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/web/dom"
)

// Modify is the form in which a student changes what is unlocked, and adds parts.
type Modify struct {
	Root dom.Element

	host *Host
	lab  *lab.Lab
	doc  *document.Document
	// inView is a place that the Edit view shows, for a part that may stand anywhere.
	inView func() spacetime.Vec3

	unlocked             dom.Element
	shownUnlocks         string // changes when the list must
	entries              *choiceList
	about                dom.Element
	fields               *fieldForm
	undo, redo, deletion dom.Element
	parts                []dom.Element // a button for each of form.Parts
}

// CanModify tells whether a level leaves a student anything to change.
func CanModify(doc *document.Document) bool {
	return len(form.Changeable(doc)) > 0 || len(form.Parts(doc)) > 0
}

// NewModify makes a form that is empty until Open.
func NewModify(host *Host, l *lab.Lab, doc *document.Document, inView func() spacetime.Vec3) *Modify {
	m := &Modify{host: host, lab: l, doc: doc, inView: inView, fields: newFieldForm(host, doc)}
	m.about = dom.New("p.quiet")
	m.unlocked = dom.New("div.unlocked")
	m.entries = newChoiceList(m.choose)
	m.undo = IconButton(undoIcon, caption.Caption{Label: "Undo"}, func() { m.sayStep("Undone", doc.Undo()) })
	m.redo = IconButton(redoIcon, caption.Caption{Label: "Redo"}, func() { m.sayStep("Done again", doc.Redo()) })
	m.deletion = WithIcon(binIcon, Button("Delete this object", func() {
		host.Report(doc.Delete())
		m.entries.Focus()
	}))
	putBack := Button(study.PutBackLabel, func() {
		l.PutLevelBack()
		m.Open()
		host.Say("The level is as it was handed out.")
	})

	m.Root = dom.New("div.modify",
		dom.New("div.heading", dom.New("h2", "Modify"), m.undo, m.redo),
		m.unlocked,
		m.partsBox(),
		labelled("Change", m.entries.With("data-choose", "entry")), m.about,
		m.fields.root,
		dom.New("div.buttons", m.deletion, putBack))
	return m
}

// Open selects something that can be changed, unless that is so already.
func (m *Modify) Open() {
	changeable := form.Changeable(m.doc)
	selection := m.doc.Selection()
	if len(changeable) > 0 && (len(selection) == 0 || !slices.Contains(changeable, selection[0])) {
		m.doc.Select(changeable[0])
	}
	m.Sync()
}

// FinishTyping applies a field that has the keyboard. On a tablet, a press on a button leaves that where it is.
func (m *Modify) FinishTyping() {
	if typing, found := m.Root.Find(":is([type=text], textarea):focus"); found {
		typing.Call("dispatchEvent", dom.Window.Get("Event").New("change"))
	}
}

func (m *Modify) sayStep(what, label string) { m.host.Say(what + ": " + label) }

func (m *Modify) choose(id string) {
	entry, _ := strconv.Atoi(id) // offerEntries has written it
	if entry == objects.LevelEntry {
		m.doc.Select()
	} else {
		m.doc.Select(entry)
	}
}

// partsBox is folded away where it holds every kind.
func (m *Modify) partsBox() dom.Element {
	parts := form.Parts(m.doc)
	for _, part := range parts {
		add := func() {
			err := form.AddPart(m.doc, part.Kind, m.inView())
			m.host.Report(err)
			if err == nil {
				m.host.Say("Added " + m.doc.ID(m.doc.Selection()[0]) + ". Its fields are below.")
			}
		}
		caption := caption.Caption{Label: form.KindLabel(part.Kind), Help: part.Kind.Doc}
		button := WithIcon(part.Kind.Icon, CaptionedButton(caption, add)).With("data-part", part.Kind.Name)
		m.parts = append(m.parts, button.Add(dom.New("span.quiet")))
	}

	box := dom.New("details.section", dom.New("summary", "Add a part"), dom.New("div.parts", m.parts))
	box.Set("open", len(parts) > 0 && parts[0].Left != form.Unlimited)
	box.Show(len(parts) > 0)
	return box
}

// Sync follows a change to the document or the selection.
func (m *Modify) Sync() {
	doc := m.doc
	subject := form.SubjectOf(doc)
	m.listUnlocks()
	m.offerEntries(subject)
	m.fields.sync(subject)

	entry := subject.Entries[0]
	if subject.IsLevel() {
		ShowText(m.about, "")
	} else {
		ShowText(m.about, subject.About)
	}
	m.deletion.Show(entry >= 0 && form.IsWhollyUnlocked(doc, entry))
	SetEnabled(m.undo, doc.CanUndo())
	SetEnabled(m.redo, doc.CanRedo())

	for i, part := range form.Parts(doc) {
		SetEnabled(m.parts[i], part.Left != 0)
		if part.Left != form.Unlimited {
			m.parts[i].Part("lastElementChild").SetText(fmt.Sprintf("%d left", part.Left))
		}
	}
}

// listUnlocks says what may be changed, with a button that selects each such object.
func (m *Modify) listUnlocks() {
	m.unlocked.Show(form.IsLocked(m.doc))
	unlocks, about := form.Unlocks(m.doc), form.AboutLocks(m.doc, len(m.lab.Sliders()))
	shown := fmt.Sprint(unlocks, about)
	if shown == m.shownUnlocks {
		return
	}
	m.shownUnlocks = shown

	list := dom.New("ul")
	for _, unlock := range unlocks {
		list.Add(dom.New("li", Button(unlock.Text, func() { m.doc.Select(unlock.Entry) })))
	}
	list.Show(len(unlocks) > 0)
	m.unlocked.Replace(dom.New("h3", form.UnlockedTitle), list, dom.New("p.quiet", about))
}

// offerEntries lists what can be changed, and the subject even if that is locked.
func (m *Modify) offerEntries(subject form.Subject) {
	level := caption.Choice{ID: strconv.Itoa(objects.LevelEntry), Label: "Choose an object"}
	if form.IsWhollyUnlocked(m.doc, objects.LevelEntry) {
		level.Label = "The level's settings"
	}
	entries := form.Changeable(m.doc)
	if !subject.IsLevel() && !slices.Contains(entries, subject.Entries[0]) {
		entries = append(entries, subject.Entries[0])
	}

	choices := []caption.Choice{level}
	for _, entry := range entries {
		choices = append(choices, caption.Choice{ID: strconv.Itoa(entry), Label: form.EntryLabel(m.doc, entry)})
	}
	m.entries.offer(choices, strconv.Itoa(subject.Entries[0]))
}
