package objects

import (
	"cmp"
	"strings"

	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// The Goal judges a level. Its body's status is the Verdict.
type Goal struct {
	Placed
}

// A Verdict is how a level has ended.
type Verdict int

const (
	Undecided Verdict = iota
	Win
	Fail
)

func (v Verdict) String() string {
	switch v {
	case Win:
		return "win"
	case Fail:
		return "fail"
	}
	return "none"
}

type goalState struct {
	// inputs has one for each wire into the goal.
	inputs []goalInput
	// decisive is that of the wire that has decided.
	decisive goalInput
	// hurried is the event at which the first signal on hurryInputName came, or nil.
	hurried *spacetime.Vec4
}

// hurryInputName is the goal's input for the news that the player can only wait for the verdict.
const hurryInputName = "hurry"

type goalInput struct {
	verdict Verdict // Undecided for hurryInputName
	message string
	from    string // an id
}

var goalKind = &Kind{
	Name:         "goal",
	Doc:          "Judges the level: the first signal to arrive wins or fails it, and a tie fails.",
	Icon:         "M6 21V4M6 4h13l-3 4 3 4H6",
	Starter:      `material: {color: "#ffffff", ir: 1, uv: 1, unlit: true}`,
	New:          func() Object { return &Goal{Placed: placedAs("box", unitSize, 0xffffff)} },
	Singleton:    true,
	StatusSounds: []Sound{Win: Fanfare, Fail: Lament},
}

func (*Goal) Kind() *Kind { return goalKind }

func (g *Goal) Fields() []field.Field {
	return g.fieldsWithoutMass([]field.Field{g.hiddenField()})
}

// GoalIndex is the index of the level's goal among its objects, or -1.
func (l *Level) GoalIndex() int { return l.indexOf(goalKind) }

func (g *Goal) check(c *checker) {
	g.Placed.check(c)
	if first := c.level.Objects[c.level.GoalIndex()]; first != Object(g) {
		c.faultAt("kind", "a level has at most one goal, and %q is one: wire everything to that", first.Base().ID)
	}
}

func (g *Goal) checkInput(c *checker, name string) {
	if verdictOfInput(name) == Undecided && !strings.EqualFold(name, hurryInputName) {
		c.faultAt("input", "a goal has no input %q: write win or fail, or hurry", name)
	}
}

// verdictOfInput is Undecided unless a goal's input of that name decides.
func verdictOfInput(name string) Verdict {
	switch strings.ToLower(name) {
	case "", Win.String():
		return Win
	case Fail.String():
		return Fail
	}
	return Undecided
}

func (g *Goal) start(a Actor) {
	g.startIntangible(a)
	stateOf[goalState](a) // made here, so that Reason only reads

	glowing := func(colour spectrum.RGB) *surface.Material {
		return &surface.Material{Light: spectrum.NewPaint(colour, 1, 1), Unlit: true}
	}
	won := glowing(spectrum.RGB{R: 0, G: 0.9, B: 0.3})
	failed := glowing(spectrum.RGB{R: 1, G: 0.04, B: 0.02})
	a.Own().StatusMaterials = []*surface.Material{won, failed}
}

func (g *Goal) connect(a Actor, w *Wire) (input int) {
	state := stateOf[goalState](a)
	state.inputs = append(state.inputs, goalInput{verdict: verdictOfInput(w.Input), message: w.Message, from: w.From})
	return len(state.inputs) - 1
}

func (g *Goal) react(a Actor, input int, at spacetime.State) {
	state := stateOf[goalState](a)
	signal := state.inputs[input]
	if signal.verdict == Undecided {
		state.hurried = cmp.Or(state.hurried, &at.Event)
		return
	}
	if len(a.Own().Changes) == 0 {
		a.setStatus(int(signal.verdict), at)
		state.decisive = signal
		return
	}

	// A tie fails, whichever of the two signals the simulation happens to deliver first.
	decision := &a.Own().Changes[0]
	isTie := at.Event.T-decision.At.T <= sameInstantTolerance(at.Event)
	if isTie && signal.verdict == Fail && Verdict(decision.Status) == Win {
		decision.Status = int(Fail)
		state.decisive = signal
	}
}

// Reason is the message of the wire that has decided a goal. It is "" if none has, or the goal is nil.
func (st *Stage) Reason(goal *sim.Body) string { return st.decisiveInput(goal).message }

// Decider is the id of the object whose signal has decided a goal, or "".
func (st *Stage) Decider(goal *sim.Body) string { return st.decisiveInput(goal).from }

// IsHurried tells whether light has brought to an event the news that a goal, which may be nil, was told to hurry.
func (st *Stage) IsHurried(goal *sim.Body, event spacetime.Vec4) bool {
	if goal == nil {
		return false
	}
	hurried := st.goalState(goal).hurried
	return hurried != nil && goal.Path.Hole().Reaches(*hurried, event)
}

func (st *Stage) decisiveInput(goal *sim.Body) goalInput {
	if goal == nil {
		return goalInput{}
	}
	return st.goalState(goal).decisive
}

func (st *Stage) goalState(goal *sim.Body) *goalState {
	return stateOf[goalState](Actor{Stage: st, Self: st.Ref(goal.ID)})
}

// VerdictOf is what a link's signal would make of the level. It is Undecided unless the link leads into the goal.
func (l *Level) VerdictOf(link Link) Verdict {
	wire, isWire := link.(*Wire)
	if i := l.GoalIndex(); isWire && i >= 0 && l.Objects[i].Base().ID == wire.To {
		return verdictOfInput(wire.Input)
	}
	return Undecided
}
