package measure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
	"slowlight/runtime/world/worldtest/randomlevel"
)

// These tests hold the simulation to the principle of relativity: an experiment gives the same record in a laboratory
// that moves steadily as in one at rest.

const (
	laboratoryID, benchID = "laboratory", "bench"
	// recordSpan is the laboratory's time, in metres, up to which two records are compared.
	recordSpan = 30
	// recordReach is how far from the level's origin, in metres, anything can be by then.
	recordReach = 30 + recordSpan
	// recordTolerance is in metres for events and clocks, and relative for the rest. Curves are integrated to this.
	recordTolerance = 1e-6
)

// A finding is one thing that a laboratory records, in its own frame and along its own axes.
type finding struct {
	what    string
	time    float64
	numbers []float64
}

func (f finding) String() string { return fmt.Sprintf("%s at %.9g: %.9g", f.what, f.time, f.numbers) }

func (f finding) matches(other finding) bool {
	isClose := func(a, b float64) bool { return math.Abs(a-b) <= recordTolerance }
	return f.what == other.what && isClose(f.time, other.time) && slices.EqualFunc(f.numbers, other.numbers, isClose)
}

// firstUnmatched describes the earliest finding within the span of either record that the other lacks, or is "".
func firstUnmatched(atRest, moving []finding) string {
	first := finding{time: math.Inf(1)}
	description := ""
	search := func(name string, record, other []finding) {
		for _, f := range record {
			if f.time <= recordSpan && f.time < first.time && !slices.ContainsFunc(other, f.matches) {
				first = f
				alike := slices.DeleteFunc(slices.Clone(other), func(g finding) bool { return g.what != f.what })
				description = fmt.Sprintf("only %s: %v\nthe other has: %v", name, f, alike[:min(len(alike), 4)])
			}
		}
	}
	search("at rest", atRest, moving)
	search("in motion", moving, atRest)
	return description
}

// laboratoryVelocity draws a velocity over c, in any direction.
func laboratoryVelocity(seed uint64) spacetime.Vec3 {
	random := seeded(seed, 2)
	return randomDirection(random).Scale(0.3 + 0.55*random.Float64())
}

// benchDistance is how far ahead of the laboratory's origin an experiment stands, in metres. All of it then starts
// after world time 0, before which free bodies do not collide.
const benchDistance = 25

// An experiment is a level, to be run in a laboratory that may move along a unit vector.
type experiment struct {
	level randomlevel.Level
	along spacetime.Vec3
	bench spacetime.Vec3 // the level's origin, in the laboratory
}

// setUp is the level in a laboratory with the four-velocity u. Balls are given boosted starting states, and all else
// that has no carrier rides. It also gives what each ball's clock reads at the laboratory's time 0.
func (e experiment) setUp(t *testing.T, u spacetime.Vec4) (level randomlevel.Level, clockZeros map[string]float64) {
	const seat = "on: " + benchID
	level = e.level
	level.Objects = slices.Clone(level.Objects)
	clockZeros = map[string]float64{}

	for i, o := range level.Objects {
		switch {
		case isBall(o):
			start := e.boostedStart(t, o, u)
			atWorldZero := start.Coast(0)
			clockZeros[o.ID] = -atWorldZero.Tau
			level.Objects[i].Fields = append(o.Fields.Without("position").Without("velocity"),
				"position: "+metres(atWorldZero.Event.S), "velocity: "+overC(start.U.Beta()))
		case o.Kind != "wire" && o.Fields.Get("on") == "":
			level.Objects[i].Fields = append(slices.Clone(o.Fields), seat)
		}
	}
	if level.Player.Get("on") == "" {
		level.Player = append(slices.Clone(level.Player), seat)
	}

	hiddenGate := func(id string, fields ...string) randomlevel.Object {
		return randomlevel.Object{ID: id, Kind: "gate", Fields: append(fields, "hidden: true")}
	}
	level.Objects = append(level.Objects,
		hiddenGate(laboratoryID, "velocity: "+overC(u.Beta())),
		hiddenGate(benchID, "on: "+laboratoryID, "position: "+metres(e.bench)))
	return level, clockZeros
}

func isBall(o randomlevel.Object) bool { return o.Fields.Get("mass") != "" }

// boostedStart is a ball's state at the time 0 of a laboratory with the four-velocity u.
func (e experiment) boostedStart(t *testing.T, ball randomlevel.Object, u spacetime.Vec4) spacetime.State {
	alone := randomlevel.Level{Objects: []randomlevel.Object{ball}}
	written := worldtest.Plan(t, alone.Text()).Level.Objects[0].Base()
	return spacetime.State{
		Event: u.WorldFromRest(spacetime.Vec4{S: e.bench.Add(written.Position)}),
		U:     u.WorldFromRest(spacetime.Moving(written.Velocity)),
	}
}

// A laboratoryRun is a world that has been run for as long as it takes to make a laboratory's record.
type laboratoryRun struct {
	*world.World
	frame      spacetime.Vec4
	clockZeros map[string]float64
}

// run fails if the level has problems, as when a rider drifts behind its carrier's horizon.
func (e experiment) run(t *testing.T, speed float64) (laboratoryRun, error) {
	frame := spacetime.Moving(e.along.Scale(speed))
	level, clockZeros := e.setUp(t, frame)
	plan, err := level.Plan()
	if err != nil {
		return laboratoryRun{}, err
	}
	w, problems := plan.Start()
	if len(problems) > 0 {
		return laboratoryRun{}, problems
	}

	w.Undrawn = true
	const margin = 1 // m; a finding at the very end must have its match
	until := frame.T*(recordSpan+margin) + frame.S.Len()*(e.bench.Len()+recordReach)
	return laboratoryRun{World: w, frame: frame, clockZeros: clockZeros}, w.Settle(t.Context(), until)
}

func appendVector(numbers []float64, v spacetime.Vec3) []float64 {
	return append(numbers, v.X, v.Y, v.Z)
}

// record lists what happened, and how each body ends up.
func (r laboratoryRun) record() []finding {
	var findings []finding
	for _, event := range r.Events {
		findings = append(findings, r.eventFinding(event))
	}
	for body := range sim.Ref(len(r.Bodies)) {
		if last, exists := r.lastState(body); exists && !objects.IsLink(r.Object(body)) {
			findings = append(findings, last)
		}
	}
	return findings
}

func (r laboratoryRun) eventFinding(event sim.Event) finding {
	id := r.Body(event.Object).ID
	what := fmt.Sprint(event.Type, " of ", id)
	if event.Other != sim.Nobody {
		what += " by " + r.Body(event.Other).ID
	}

	at := r.frame.RestFromWorld(event.At)
	numbers := appendVector([]float64{event.Tau - r.clockZeros[id], math.Log1p(event.Wavelength)}, at.S)
	return finding{what: what, time: at.T, numbers: appendVector(numbers, event.FromRest)}
}

// lastState gives a body's clock, place, velocity and axes at the end of the record.
func (r laboratoryRun) lastState(ref sim.Ref) (last finding, exists bool) {
	body := r.Body(ref)
	state := body.Path.Simultaneous(r.frame.Scale(recordSpan), r.frame)
	numbers := appendVector([]float64{state.Tau - r.clockZeros[body.ID]}, r.frame.RestFromWorld(state.Event).S)
	numbers = appendVector(numbers, r.frame.RestFromWorld(state.U).S)

	_, isOrb := r.Object(ref).(*objects.Orb)
	if isRound := isOrb || body.Masses != nil; !isRound {
		for _, axis := range []spacetime.Vec3{body.Form.Axes.X, body.Form.Axes.Y} {
			axisWorld := state.U.WorldFromRest(spacetime.Vec4{S: body.RestFromForm(axis, &state)})
			numbers = appendVector(numbers, r.frame.RestFromWorld(axisWorld).S)
		}
	}
	return finding{what: "the last state of " + body.ID, time: recordSpan, numbers: numbers}, body.Exists(state.Event.T)
}

// exempt is the id of an object to which the principle does not apply in this run, or "".
func (r laboratoryRun) exempt() string { return cmp.Or(r.tooSharplyBent(), r.ambiguouslyHit()) }

// tooSharplyBent is the id of an object that is not rigid at some time of the run, or "".
func (r laboratoryRun) tooSharplyBent() string {
	for i := range r.Level.Objects {
		body := r.Body(sim.Ref(i + 1))
		for index := range body.Path.Index(r.Now) + 1 {
			if piece, _ := body.Path.Piece(index); body.BendsTooSharply(piece) {
				return body.ID
			}
		}
	}
	return ""
}

// ambiguouslyHit is the id of a ball that takes two hits which are spacelike to each other, or one before the
// experiment has started; or "".
func (r laboratoryRun) ambiguouslyHit() string {
	hits := map[sim.Ref][]spacetime.Vec4{}
	for _, event := range r.Events {
		if event.Type != sim.Collide {
			continue
		}
		isSpacelike := func(other spacetime.Vec4) bool {
			apart := event.At.Sub(other)
			return apart.Dot(apart) < -recordTolerance
		}
		for _, ball := range []sim.Ref{event.Object, event.Other} {
			if r.Body(ball).Masses == nil {
				continue
			}
			if event.At.Dot(r.frame) < r.Body(ball).Form.Radius || slices.ContainsFunc(hits[ball], isSpacelike) {
				return r.Body(ball).ID
			}
			hits[ball] = append(hits[ball], event.At)
		}
	}
	return ""
}

// compare runs the experiment at rest and at a speed, without what is exempt, and says how the records differ.
func (e experiment) compare(t *testing.T, speed float64) (difference string, record []finding) {
	atRest, err := e.run(t, 0)
	if err != nil {
		return "", nil
	}
	if id := atRest.exempt(); id != "" {
		e.level = e.level.Without(id)
		return e.compare(t, speed)
	}

	moving, err := e.run(t, speed)
	if err != nil {
		return "only in motion: " + err.Error(), nil
	}
	if id := moving.exempt(); id != "" {
		e.level = e.level.Without(id)
		return e.compare(t, speed)
	}

	record = atRest.record()
	return firstUnmatched(record, moving.record()), record
}

// checkRelativity fails the test with the smallest level in which the records differ. It returns the record.
func checkRelativity(t *testing.T, seed uint64, level randomlevel.Level, distance float64) []finding {
	beta := laboratoryVelocity(seed)
	e := experiment{level: level, along: beta.Unit(), bench: beta.Unit().Scale(distance)}
	difference, record := e.compare(t, beta.Len())
	if difference == "" {
		return record
	}

	differenceIn := func(smaller randomlevel.Level) string {
		e.level = smaller
		difference, _ := e.compare(t, beta.Len())
		return difference
	}
	smallest := level.Shrink(func(smaller randomlevel.Level) bool { return differenceIn(smaller) != "" })
	difference = differenceIn(smallest)
	moving, _ := e.setUp(t, spacetime.Moving(beta))
	t.Errorf("level %d: %s\n%s", seed, difference, moving.Text())
	return record
}

// without is a level without the objects that pass any of some tests.
func without(level randomlevel.Level, tests ...func(randomlevel.Object) bool) randomlevel.Level {
	for _, o := range level.Objects {
		for _, isUnwanted := range tests {
			if isUnwanted(o) {
				level = level.Without(o.ID)
			}
		}
	}
	return level
}

// cannotRide is true of the kinds that belong to the world's frame.
func cannotRide(o randomlevel.Object) bool { return o.Kind == "sun" || o.Kind == "nebula" }

// sendsLongBodiesOnSchedule is true of a sender for which the principle does not hold. Such a body begins at an instant
// of its rest frame, but the simulation has it only from the world time at which its centre begins.
func sendsLongBodiesOnSchedule(o randomlevel.Object) bool {
	return o.Fields.Get("body") != "" && (o.Fields.Get("every") != "" || o.Fields.Get("at") != "")
}

// costlyPart is what to leave out of a level. A beam takes seconds to follow past a rider's curved motion, so
// every third level goes without the curves, and the others without the beams.
func costlyPart(seed uint64) func(randomlevel.Object) bool {
	if seed%3 == 0 {
		return func(o randomlevel.Object) bool {
			accelerates := strings.Contains(o.Fields.Get("legs"), "acceleration")
			return accelerates || o.Fields.Get("orbit") != "" || o.Fields.Get("spin") != ""
		}
	}
	return sendsBeam
}

func sendsBeam(o randomlevel.Object) bool { return o.Fields.Get("beam") != "" }

// sees is true of a detector that looks. It is not covered: in one frame it can miss a shadow that falls as it starts.
func sees(o randomlevel.Object) bool { return o.Fields.Get("sees") != "" }

func TestWhatRidersDoDoesNotDependOnTheirCarriersSteadyMotion(t *testing.T) {
	const usualLevels, leastMeanFindings = 200, 15

	findings := 0
	for seed := range randomlevel.Seeds(usualLevels) {
		level := randomlevel.New(seed)
		if level.Has("black_hole") {
			continue
		}
		level = without(level, cannotRide, sendsLongBodiesOnSchedule, sees, costlyPart(seed), isBall)
		findings += len(checkRelativity(t, seed, level, 0))
	}
	if findings < leastMeanFindings*randomlevel.Count(usualLevels) {
		t.Errorf("only %d findings were compared", findings)
	}
}

// A free body's axes are the world's, boosted, and the speed of a wire from it is given in the world's frame. So here
// nothing rides on a ball, and its signals go at c.
func TestWhatFreeBodiesDoDoesNotDependOnABoostOfTheirStartingStates(t *testing.T) {
	const usualLevels, mostLevelsForACollision = 60, 10

	collisions := 0
	for seed := range randomlevel.Seeds(usualLevels) {
		level := randomlevel.New(seed)
		if level.Has("black_hole") {
			continue
		}
		namesBall := func(id string) bool {
			isThatBall := func(o randomlevel.Object) bool { return o.ID == id && isBall(o) }
			return slices.ContainsFunc(level.Objects, isThatBall)
		}
		usesWorldsFrame := func(o randomlevel.Object) bool {
			isSlowWire := o.Kind == "wire" && o.Fields.Get("speed") != ""
			return namesBall(o.Fields.Get("on")) || (isSlowWire && namesBall(o.Fields.Get("from")))
		}
		level = without(level, cannotRide, sendsLongBodiesOnSchedule, sees, sendsBeam, usesWorldsFrame)

		for _, f := range checkRelativity(t, seed, level, benchDistance) {
			if strings.HasPrefix(f.what, string(sim.Collide)) {
				collisions++
			}
		}
	}
	if collisions < randomlevel.Count(usualLevels)/mostLevelsForACollision {
		t.Errorf("only %d collisions were compared", collisions)
	}
}
