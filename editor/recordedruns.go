package editor

import (
	"fmt"

	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/world/pilot"
)

// recordedRuns lets an author keep a game that they have played in the level: one that wins as its solution, and one
// that fails as its naive run.
type recordedRuns struct {
	host   *panels.Host
	window documentWindow
	// areBroken tells whether an edit has broken any of the level's runs or answers.
	areBroken func() bool
	// whereToKeep names the action that calls keepLast.
	whereToKeep func() string

	last      string // the last run that had a verdict, packed
	verdict   objects.Verdict
	unoffered bool // the author has not been asked about it
}

// runKey is the key under which a level keeps its run with a verdict.
func runKey(verdict objects.Verdict) string {
	if verdict == objects.Win {
		return "solution"
	}
	return "naive"
}

// kept is the level's packed run with a verdict, or "".
func (r *recordedRuns) kept(verdict objects.Verdict) string {
	run, _ := class.NamedRun(r.window.Document().Level(), runKey(verdict))
	return run
}

func (r *recordedRuns) hasLast() bool { return r.last != "" }

func (r *recordedRuns) forget() {
	r.last = ""
	r.unoffered = false
}

// judged remembers a run, unless that fails and would take the place of a win that has not been offered yet.
func (r *recordedRuns) judged(recording pilot.Recording, verdict objects.Verdict) {
	winWaits := r.unoffered && r.verdict == objects.Win
	if winWaits && verdict != objects.Win {
		return
	}
	r.last = recording.Pack(r.window.Document().Level().C)
	r.verdict = verdict
	r.unoffered = true
}

// offerLast follows a game. It asks only while the level has no such run, or a broken one.
func (r *recordedRuns) offerLast() {
	if !r.unoffered {
		return
	}
	r.unoffered = false

	key := runKey(r.verdict)
	if r.kept(r.verdict) != "" && !r.areBroken() {
		r.host.Say(r.whereToKeep() + " makes it the level's " + key + " run.")
		return
	}
	about := fmt.Sprintf("It %ss. If you keep it as the %s run, you are told when an edit breaks it.", r.verdict, key)
	r.host.Ask("Keep this run?", widget.NewLabel(about), panels.Answer{Text: "Keep it", Do: r.keepLast})
}

// keepLast writes the last run into the level.
func (r *recordedRuns) keepLast() {
	r.window.Edit(func() error {
		key := runKey(r.verdict)
		return r.window.Document().Edit("Keep the "+key+" run", func(draft *levels.Draft) {
			draft.Set(levels.Path{"runs", key}, levels.Quote(r.last))
		})
	})
}
