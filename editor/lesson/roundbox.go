package lesson

import "fyne.io/fyne/v2/widget"

// A roundBox is one radio button with no words. Fyne has those only in a RadioGroup, whose words do not wrap.
type roundBox struct{ *widget.RadioGroup }

// noWords is its one option. Fyne would take "" for no choice.
const noWords = " "

// newRoundBox calls changed when the user sets or clears it.
func newRoundBox(isSet bool, changed func(isSet bool)) roundBox {
	box := roundBox{RadioGroup: widget.NewRadioGroup([]string{noWords}, nil)}
	box.OnChanged = func(string) { changed(box.isSet()) }
	box.show(isSet)
	return box
}

func (b roundBox) isSet() bool { return b.Selected == noWords }

// show does not call changed.
func (b roundBox) show(isSet bool) {
	b.Selected = ""
	if isSet {
		b.Selected = noWords
	}
	b.Refresh()
}

// tap does what a tap on the box does.
func (b roundBox) tap() {
	if !b.Disabled() {
		b.show(!b.isSet())
		b.OnChanged(b.Selected)
	}
}
