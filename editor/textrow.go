package editor

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// A textRow edits a scalar or a list in one field, or a vector in three. An empty field shows the default.
type textRow struct {
	*inspector
	slot     document.Slot
	fields   []*panels.Field
	defaults []string
	grid     *fyne.Container
	stacked  bool
	note     *widget.Label
	refusal  error
}

func (in *inspector) textRows(s document.Slot) []fyne.CanvasObject {
	r := &textRow{inspector: in, slot: s, note: &widget.Label{Wrapping: fyne.TextWrapWord}}
	var number *textRow
	count := 1
	switch v := s.Field.Value.(type) {
	case objects.Vector:
		count, r.defaults, number = 3, v.FormatAll(nil), r
	case objects.Number:
		r.defaults, number = []string{v.Format(nil)}, r
	case objects.Scalar:
		r.defaults = []string{v.Format(nil)}
	}
	r.defaults = append(r.defaults, "", "", "")[:count]
	r.grid = container.NewGridWithColumns(count)
	for range count {
		f := in.editor.Field(r.commit)
		if f.Focused = in.explain(s.Field); number != nil {
			f.Stepped = r.step
		}
		r.fields = append(r.fields, f)
		r.grid.Add(f)
	}
	in.fields[fmt.Sprint(s.Keys)], in.refresh = r.fields[0], append(in.refresh, r.show)
	r.note.Hide()
	if text, _ := s.Field.Value.(objects.Text); text.Use == objects.Prose {
		return []fyne.CanvasObject{in.line(s, canvas.NewRectangle(color.Transparent), nil), r.fields[0].Tall(4), r.note}
	}
	return []fyne.CanvasObject{in.line(s, container.NewBorder(nil, nil, nil, r.chooser(), r.grid), number), r.note}
}

func (r *textRow) show() {
	words := r.editor.doc.Source().Words(r.slot.Path())
	if len(r.fields) == 1 {
		words = []string{strings.Join(words, ", ")}
		if _, isRun := r.slot.Field.Value.(objects.Run); isRun && words[0] != "" { // Fyne is slow with so long a word
			words[0] = "(recorded)"
		}
	} else if len(words) == 1 {
		words = slices.Repeat(words, 3)
	}
	for i, f := range r.fields {
		word := append(words, "", "", "")[i]
		if word != f.Value {
			r.refusal = nil
		}
		f.Hold(word, r.defaults[i])
	}
	// Three formulas side by side could not be read.
	if long := len(r.fields) > 1 && slices.ContainsFunc(words, func(word string) bool { return len(word) > 7 }); long != r.stacked {
		r.stacked, r.grid.Layout = long, layout.NewGridLayoutWithColumns(map[bool]int{true: 1, false: 3}[long])
		r.scroll.Refresh()
	}
	r.annotate(words)
}

// annotate gives the reason for a refusal, or γ beside a speed.
func (r *textRow) annotate(words []string) {
	text, importance := "", widget.LowImportance
	if r.refusal != nil {
		text, importance = r.refusal.Error(), widget.DangerImportance
	} else if objects.DimensionOf(r.slot.Field.Value) == objects.Speed {
		var beta [3]float64
		for i, word := range words[:min(len(words), 3)] {
			beta[i], _ = r.editor.doc.Level().Scope().Quantity(word, objects.Speed)
		}
		if speed := spacetime.V(beta[0], beta[1], beta[2]).Len(); speed > 0 && speed < 1 {
			text = speedNote(speed, r.editor.doc.Level().C)
		}
	}
	if text != r.note.Text {
		r.note.Text, r.note.Importance, r.note.Hidden = text, importance, text == ""
		r.scroll.Refresh()
	}
}

func speedNote(beta, c float64) string {
	return fmt.Sprintf("%.4gc = %.4g m/s,  γ = %.4g", beta, beta*c, spacetime.Moving(spacetime.Vec3{X: beta}).T)
}

// splitList cuts at commas outside brackets, so that a formula may call min(a, b).
func splitList(text string) (words []string) {
	depth, start := 0, 0
	for i, c := range text + "," {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ',' && (depth <= 0 || i == len(text)):
			words, start = append(words, strings.TrimSpace(text[start:i])), i+1
		}
	}
	return words
}

func (r *textRow) commit() {
	var words []string
	empty, dirty := true, false
	for i, f := range r.fields {
		word := strings.TrimSpace(f.Text)
		empty, dirty = empty && word == "", dirty || f.Dirty()
		if word == "" && len(r.fields) > 1 {
			word = cmp.Or(r.defaults[i], "0")
		}
		words = append(words, word)
	}
	if _, isList := r.slot.Field.Value.(objects.Sequence); isList && len(r.fields) == 1 {
		words = splitList(strings.Trim(words[0], "[]"))
	}
	switch r.refusal = nil; {
	case dirty && empty:
		r.refusal = r.editor.doc.Clear(r.slot)
	case dirty:
		r.refusal = r.editor.doc.Write(r.slot, words...)
	}
	if r.refusal == nil {
		for _, f := range r.fields {
			f.SetText(f.Value)
		}
	}
	r.show()
}
