package panels

import (
	"fmt"
	"strings"

	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/web/dom"
)

// Readings lets an object be chosen by its name, and gives as text what each view tells of it. It needs no picture.
type Readings struct {
	Root dom.Element

	lab          *lab.Lab
	bodies       *choiceList
	output, note dom.Element
	shown        string // changes when the output must
}

var noBody = caption.Choice{ID: "", Label: "None"}

var addNoteCaption = caption.Caption{
	Label: "Note",
	Help:  "Add to the notebook what the instrument reads, or else the picked events or the selected object",
}

// NewReadings makes a panel that is empty until SyncBodies.
func NewReadings(host *Host, l *lab.Lab) *Readings {
	r := &Readings{lab: l, bodies: newChoiceList(l.ChooseBody)}
	r.output = dom.New("div.readout").With("role", "status").Named("Readings")
	r.output.On("click", func(event dom.Event) { // a finger cannot point without pressing
		if tapped := event.Target(); tapped.Call("matches", "abbr").Bool() {
			host.Say(tapped.Get("title").String())
		}
	})
	r.note = WithIcon(plusIcon, CaptionedButton(addNoteCaption, l.AddNote)).With("data-do", "note")
	r.Root = dom.New("div.readings", labelled("Object", r.bodies.With("data-choose", "object")), r.output, r.note)
	return r
}

// SyncBodies follows a new run or selection.
func (r *Readings) SyncBodies() {
	r.bodies.offer(append([]caption.Choice{noBody}, r.lab.BodyChoices()...), r.lab.ReadID())
	r.Sync()
}

// A readingsLine is some words, and then perhaps some readings.
type readingsLine struct {
	words    string
	readings []readout.Reading
}

// Sync follows a change of the time or the view.
func (r *Readings) Sync() {
	hushWhileRunning(r.output, r.lab.Timeline)

	lines, isAdvice := r.lines()
	text := fmt.Sprint(lines)
	if text == r.shown {
		return
	}
	r.shown = text
	paragraphs := make([]dom.Element, len(lines))
	for i, line := range lines {
		paragraphs[i] = dom.New("p", line.words).Add(withTerms(line.readings)...)
	}
	r.output.Replace(paragraphs)
	r.output.SetClass("quiet", isAdvice)
}

func (r *Readings) lines() (lines []readingsLine, isAdvice bool) {
	held := r.lab.Bench
	measurements := held.Measurements()
	switch {
	case measurements != nil:
		texts := make([]string, len(measurements))
		for i, measurement := range measurements {
			texts[i] = measurement.String()
		}
		return []readingsLine{{words: held.PinnedTo() + ":  " + strings.Join(texts, ";  ")}}, false
	case held.InHand() != bench.NoInstrument:
		return []readingsLine{{words: held.Hint()}}, true
	case r.lab.Mode() == lab.EditView:
		return []readingsLine{{words: "Readings are taken in the other views."}}, true
	}

	readouts := r.lab.Readouts()
	for _, readout := range readouts {
		line := readingsLine{words: readout.Of + ":  ", readings: readout.Readings}
		if r.lab.Mode() != lab.SeenView { // each measurement names its frame
			line.words = strings.TrimSpace(readout.View) + " — " + line.words
		}
		if !readout.Empty() {
			lines = append(lines, line)
		}
		for _, more := range readout.Dynamics {
			lines = append(lines, readingsLine{words: more.Heading() + ":  ", readings: more.Readings})
		}
	}
	switch {
	case lines != nil:
		return lines, false
	case r.lab.ReadID() == "":
		return []readingsLine{{words: "Choose an object, here or in the picture, for its readings."}}, true
	}
	return []readingsLine{{words: "This view has no readings of " + r.lab.ReadName() + " now."}}, false
}

// hushWhileRunning keeps a screen reader from announcing what changes with each frame. It would never catch up.
func hushWhileRunning(status dom.Element, timeline *timeline.Timeline) {
	if timeline.Running() {
		status.With("aria-live", "off")
	} else {
		status.With("aria-live", "polite")
	}
}
