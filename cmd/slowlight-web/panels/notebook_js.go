package panels

import (
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

// A Notebook shows the student's table of measurements.
type Notebook struct {
	Root dom.Element

	lesson       *study.Lesson
	table        *table
	save, remove dom.Element
}

// NewNotebook makes a panel that is empty until Sync.
func NewNotebook(lesson *study.Lesson) *Notebook {
	n := &Notebook{lesson: lesson, table: newTable("Your measurements")}
	n.save = WithIcon(DownloadIcon, Button("Save as CSV", func() { downloadTable("notebook", lesson.Notebook()) }))
	n.remove = WithIcon(binIcon, Button(study.RemoveNoteLabel, lesson.RemoveLastNote))

	about := dom.New("p.quiet", "Pick events in the diagram or the table, or else choose an object, and press "+
		addNoteCaption.Label+". What is read off them comes here.")
	n.Root = dom.New("div.notebook",
		dom.New("div.heading", dom.New("h2", study.NotebookTitle)), about, n.table.root,
		dom.New("div.buttons", n.save, n.remove))
	return n
}

// Sync follows a change to the hand-in.
func (n *Notebook) Sync() {
	table := n.lesson.Notebook()
	hasRows := len(table.Rows) > 0
	n.table.show(contentOf(table))
	n.table.root.Show(hasRows)
	SetEnabled(n.save, hasRows)
	SetEnabled(n.remove, hasRows)
}
