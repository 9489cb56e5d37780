package lab

import (
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/world"
)

// A host is the lab as its parts know it, each through a small interface of its own.
type host struct{ *Lab }

func (h host) Say(text string)  { h.Front.Say(text) }
func (h host) Report(err error) { h.report(err) }
func (h host) FinishTyping()    { h.Front.FinishTyping() }
func (h host) ModeChanging()    { h.Front.ModeChanging() }
func (h host) ViewChanged()     { h.viewChanged() }

func (h host) Confirm(question caption.Confirmation, proceed func()) {
	h.Front.Confirm(question, proceed)
}

func (h host) Plan() world.Plan      { return h.doc.Plan() }
func (h host) Selection() []int      { return h.doc.Selection() }
func (h host) Select(entries ...int) { h.doc.Select(entries...) }

func (h host) Seconds() float64     { return h.Timeline.Seconds() }
func (h host) GoTo(seconds float64) { h.Timeline.GoTo(seconds) }

func (h host) WorkReplaced() {
	h.OpenTab(dock.Closed)
	h.Front.WorkReplaced()
}
