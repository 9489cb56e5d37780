package objects

import (
	"slices"
	"strings"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// The Goal judges a level. Its level is the Verdict, and its memory the wire that gave that.
type Goal struct{ Placed }

// A Verdict is how a level has ended.
type Verdict int

const (
	Undecided Verdict = iota
	Win
	Fail
	verdicts
)

func (v Verdict) String() string { return [...]string{"none", "win", "fail"}[v] }

var goalKind = &Kind{
	Name: "goal", Doc: "Judges the level: the first signal to arrive wins or fails it, and a tie fails.",
	Icon:      "M6 21V4M6 4h13l-3 4 3 4H6",
	Starter:   `material: {color: "#ffffff", ir: 1, uv: 1, unlit: true}`,
	Singleton: true,
	New:       func() Object { return &Goal{Placed{Appearance: looks("box", 1, 1, 1, 0xffffff)}} },
}

func (*Goal) Kind() *Kind       { return goalKind }
func (g *Goal) Fields() []Field { return withoutMass(g.fields(g.hiddenField())) }

// goalInput is the verdict that an input gives, or -1.
func goalInput(name string) int {
	if name == "" {
		return int(Win)
	}
	if i := slices.Index([]string{Win.String(), Fail.String()}, strings.ToLower(name)); i >= 0 {
		return int(Win) + i
	}
	return -1
}

// Goal is the index of the level's goal among its objects, or -1.
func (l *Level) Goal() int {
	return slices.IndexFunc(l.Objects, func(o Object) bool { return o.Kind() == goalKind })
}

func (g *Goal) check(c *checker) {
	g.Placed.check(c)
	if first := c.level.Objects[c.level.Goal()]; first != Object(g) {
		c.at("kind", "a level has at most one goal, and %q is one: wire everything to that", first.Base().ID)
	}
}

func (g *Goal) start(a Actor) {
	g.startOpen(a)
	glow := func(c spectrum.RGB) *surface.Material {
		return &surface.Material{Light: spectrum.NewPaint(c, 1, 1), Unlit: true}
	}
	a.Own().StatusMaterials = []*surface.Material{glow(spectrum.RGB{G: 0.9, B: 0.3}), glow(spectrum.RGB{R: 1, G: 0.04, B: 0.02})}
}

func (g *Goal) react(a Actor, input int, at spacetime.State) {
	verdict, wire := input%int(verdicts), []float64{float64(input / int(verdicts))}
	switch b := a.Own(); {
	case len(b.Changes) == 0:
		a.SetStatus(a.Self, verdict, at.Event)
		b.Memory = wire
	case Verdict(verdict) == Fail && b.StatusNow() != verdict && at.Event.T-b.Changes[0].At.T <= tie(at):
		b.Changes[0].Status, b.Memory = verdict, wire
	}
}

// Reason is the message of the wire that has decided a goal.
func (st *Stage) Reason(goal *sim.Body) string {
	if goal == nil || goal.Memory == nil {
		return ""
	}
	return st.Object(sim.Ref(goal.Memory[0])).(*Wire).Message
}
