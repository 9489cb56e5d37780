package editor

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/picture/scene"
)

// stepper gives the row's words after some steps from what they are now. Of a vector it changes the component that has
// the cursor or else the first that is not 0, and of a size that is one number, all.
func (r *textRow) stepper() func(steps float64) []string {
	doc, dimension, words := r.editor.doc, objects.DimensionOf(r.slot.Field.Value), make([]string, len(r.fields))
	for i, f := range r.fields {
		words[i] = cmp.Or(f.Value, r.defaults[i], "0")
	}
	at := slices.IndexFunc(r.fields, func(f *panels.Field) bool { return r.editor.Window.Canvas().Focused() == f })
	vector, _ := r.slot.Field.Value.(objects.Vector)
	all := at < 0 && vector.Use == objects.Size && len(slices.Compact(slices.Clone(words))) == 1
	if at < 0 {
		at = max(slices.IndexFunc(words, func(word string) bool { return word != "0" }), 0)
	}
	now, _ := doc.Level().Scope().Quantity(words[at], dimension)
	step := math.Pow(10, math.Floor(math.Log10(cmp.Or(math.Abs(now), 1)))-1)
	switch number, _ := r.slot.Field.Value.(objects.Number); {
	case number.Range.Whole || dimension == objects.Angle:
		step = max(step/10, 1)
	case dimension == objects.Speed && (now == 0 || math.Abs(now) >= 0.01):
		step = 0.01
	}
	return func(steps float64) []string {
		stepped := slices.Clone(words)
		for i := range stepped {
			if (i == at || all) && steps != 0 {
				stepped[i] = doc.Nudge(r.slot, words[i], steps*step)
			}
		}
		return stepped
	}
}

func (r *textRow) step(by float64) {
	if r.commit(); r.refusal == nil {
		r.editor.Report(r.editor.doc.Write(r.slot, r.stepper()(by)...))
	}
}

// A scrub is a drag on a number's name. The view holds it as its drag, so that whatever cancels those cancels it too.
type scrub struct {
	document.Transaction
	row          *textRow
	stepper      func(float64) []string
	moved, steps float64
}

func (*scrub) move(_, _ scene.Point) {}
func (*scrub) end()                  {}
func (s *scrub) cancel()             { s.Cancel() }

func (l *nameLabel) Dragged(ev *fyne.DragEvent) {
	const stepWidth = 6
	if l.number == nil {
		return
	}
	e := l.number.editor
	if l.scrub == nil {
		stepper := l.number.stepper()
		e.settle()
		l.scrub = &scrub{Transaction: e.doc.Begin(), row: l.number, stepper: stepper}
		e.viewport.drag = l.scrub
	}
	s := l.scrub
	s.moved += float64(ev.Dragged.DX)
	if steps := math.Round(s.moved / stepWidth); steps != s.steps && e.viewport.drag == s {
		// A value that the field cannot take leaves the last one.
		if words := s.stepper(steps); e.doc.Takes(s.row.slot, words...) == nil {
			s.steps = steps
			e.Report(s.Try(func() error { return e.doc.Write(s.row.slot, words...) }))
		}
	}
}

func (l *nameLabel) DragEnd() {
	if l.scrub != nil && l.number.editor.viewport.drag == l.scrub {
		l.number.editor.viewport.release()
	}
	l.scrub = nil
}
