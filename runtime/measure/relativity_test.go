package measure

import (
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
	laboratoryID = "laboratory"
	// recordSpan is the laboratory's time, in metres, up to which two records are compared. No schedule or leg of
	// a random level ends just then, where rounding would decide what the last state is.
	recordSpan = 30.003
	// recordMargin, in metres, lets a finding at the very end have its match.
	recordMargin = 1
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

// An experiment is a level, to be run in a laboratory at rest and in one that moves with the four-velocity u.
type experiment struct {
	level randomlevel.Level
	u     spacetime.Vec4
}

// newExperiment restates what a level can give only in the world's frame, so that it means the same in both runs.
func newExperiment(t *testing.T, level randomlevel.Level, u spacetime.Vec4) experiment {
	for _, o := range level.Objects {
		if cannotRide(o) || slices.Contains(o.Fields, randomlevel.FreeChargeField) {
			level = level.Without(o.ID)
		}
	}

	restated := slices.Clone(level.Objects)
	for i, o := range restated {
		switch {
		case isFreeMass(o) && (carriesRiders(level, o.ID) || usesClockOrAxes(o)):
			restated[i] = alignedWithBoost(t, o, u.S.Unit())
		case o.Kind == "wire" && ballUnder(level, o.Fields.Get("from")) != ballUnder(level, o.Fields.Get("to")):
			restated[i].Fields = o.Fields.Without("speed") // with no carrier in common, it is the world's
		}
	}
	level.Objects = restated
	return experiment{level: level, u: u}
}

func isFreeMass(o randomlevel.Object) bool {
	return o.Fields.Get("mass") != "" && o.Fields.Get("orbit") == ""
}

// usesClockOrAxes tells whether a free mass is more than a plain ball.
func usesClockOrAxes(o randomlevel.Object) bool {
	return o.Kind != "mover" || o.Fields.Get("decay")+o.Fields.Get("reaction")+o.Fields.Get("rocket") != ""
}

func carriesRiders(level randomlevel.Level, id string) bool {
	return slices.ContainsFunc(level.Objects, func(o randomlevel.Object) bool { return o.Fields.Get("on") == id })
}

// ballUnder is the id of the ball that an object is or rides on, or "".
func ballUnder(level randomlevel.Level, id string) string {
	i := slices.IndexFunc(level.Objects, func(o randomlevel.Object) bool { return o.ID == id })
	switch {
	case i < 0:
		return ""
	case isFreeMass(level.Objects[i]):
		return id
	}
	return ballUnder(level, level.Objects[i].Fields.Get("on"))
}

// alignedWithBoost is a ball that starts with the same axes and the same clock, whether or not it is boosted along a
// unit vector. Those are the world's at world time 0, so it must move along the boost, and start abreast of the origin.
func alignedWithBoost(t *testing.T, ball randomlevel.Object, along spacetime.Vec3) randomlevel.Object {
	start := startOf(t, ball)
	return startingAt(ball, start.Event.S.Across(along), along.Scale(start.U.Beta().Dot(along)))
}

// startOf is a ball's state at time 0.
func startOf(t *testing.T, ball randomlevel.Object) spacetime.State {
	alone := randomlevel.Level{Objects: []randomlevel.Object{ball}}
	written := worldtest.Plan(t, alone.Text()).Level.Objects[0].Base()
	return spacetime.State{Event: spacetime.Vec4{S: written.Position}, U: written.StartingU(defaultC)}
}

func startingAt(ball randomlevel.Object, position, beta spacetime.Vec3) randomlevel.Object {
	others := ball.Fields.Without("position").Without("velocity").Without("momentum")
	ball.Fields = append(others, "position: "+metres(position), "velocity: "+overC(beta))
	return ball
}

// setUp is the level in a laboratory with the four-velocity u. Balls are given boosted starting states, and all else
// that has no carrier rides. It also gives what each ball's clock reads at the laboratory's time 0.
func (e experiment) setUp(t *testing.T, u spacetime.Vec4) (level randomlevel.Level, clockZeros map[string]float64) {
	const seat = "on: " + laboratoryID
	level = e.level
	level.Objects = slices.Clone(level.Objects)
	clockZeros = map[string]float64{}

	for i, o := range level.Objects {
		switch {
		case isFreeMass(o):
			start := startOf(t, o)
			boosted := spacetime.State{Event: u.WorldFromRest(start.Event), U: u.WorldFromRest(start.U)}
			atWorldZero := boosted.Coast(0)
			clockZeros[o.ID] = -atWorldZero.Tau
			level.Objects[i] = startingAt(o, atWorldZero.Event.S, boosted.U.Beta())
		case o.Kind != "wire" && o.Fields.Get("on") == "":
			level.Objects[i].Fields = append(slices.Clone(o.Fields), seat)
		}
	}
	if level.Player.Get("on") == "" {
		level.Player = append(slices.Clone(level.Player), seat)
	}

	laboratory := randomlevel.Fields{"velocity: " + overC(u.Beta()), "hidden: true"}
	level.Objects = append(level.Objects, randomlevel.Object{ID: laboratoryID, Kind: "gate", Fields: laboratory})
	return level, clockZeros
}

// A laboratoryRun is a world that has been run for as long as it takes to make a laboratory's record.
type laboratoryRun struct {
	*world.World
	frame      spacetime.Vec4
	clockZeros map[string]float64
}

// run runs the experiment in a frame, up to a world time. It fails if the level has problems, as when a rider drifts
// behind its carrier's horizon.
func (e experiment) run(t *testing.T, frame spacetime.Vec4, until float64) (laboratoryRun, error) {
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
	return laboratoryRun{World: w, frame: frame, clockZeros: clockZeros}, w.Settle(t.Context(), until)
}

// coveringTime is the world time by which a laboratory with the four-velocity u has made the record of this run, which
// is at rest. Nothing outruns light, so what happens to a body is no later than the front of its last shape.
func (r laboratoryRun) coveringTime(u spacetime.Vec4) float64 {
	latest := 0.0
	for i := range r.Bodies {
		body := &r.Bodies[i]
		last := body.Path.At(min(r.Now, body.Gone()))
		latest = max(latest, u.WorldFromRest(last.Event).T+u.S.Len()*(body.Form.Radius+body.Stray()))
	}
	return latest
}

func appendVector(numbers []float64, v spacetime.Vec3) []float64 {
	return append(numbers, v.X, v.Y, v.Z)
}

// record lists what happened, but for grazes, and how each body ends up.
func (r laboratoryRun) record() []finding {
	var findings []finding
	events := namedEvents(r.World)
	for _, event := range events {
		if !isGraze(r.World, event, events) {
			findings = append(findings, r.eventFinding(event.Event))
		}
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
	numbers := appendVector([]float64{event.Tau - r.clockZeros[id], math.Log1p(event.Wavelength), event.Energy}, at.S)
	return finding{what: what, time: at.T, numbers: appendVector(numbers, event.FromRest)}
}

// lastState gives a body's clock, place, velocity and axes at the end of the record.
func (r laboratoryRun) lastState(ref sim.Ref) (last finding, exists bool) {
	body := r.Body(ref)
	state := body.Path.Simultaneous(r.frame.Scale(recordSpan), r.frame)
	numbers := appendVector([]float64{state.Tau - r.clockZeros[body.ID]}, r.frame.RestFromWorld(state.Event).S)
	numbers = appendVector(numbers, r.frame.RestFromWorld(state.U).S)

	numbers = append(numbers, body.MassAt(state.Event.T))

	_, isOrb := r.Object(ref).(*objects.Orb)
	isPlainBall := body.Is(sim.Scatters) && body.Sender == sim.Nobody && r.Object(ref).Base().Rocket == nil
	isPlainCharge := body.FeelsFields() && body.Is(sim.Scatters) && !body.Decays
	if isRound := isOrb || isPlainBall || isPlainCharge; !isRound {
		for _, axis := range []spacetime.Vec3{body.Form.Axes.X, body.Form.Axes.Y} {
			axisWorld := state.U.WorldFromRest(spacetime.Vec4{S: body.RestFromForm(axis, &state)})
			numbers = appendVector(numbers, r.frame.RestFromWorld(axisWorld).S)
		}
	}
	return finding{what: "the last state of " + body.ID, time: recordSpan, numbers: numbers}, body.Exists(state.Event.T)
}

// tooSharplyBent lists the objects that are not rigid at some time of the run.
func (r laboratoryRun) tooSharplyBent() (ids []string) {
	for i := range r.Level.Objects {
		body := r.Body(sim.Ref(i + 1))
		if body.BendsTooSharplyOn(0, body.Path.Index(r.Now)) {
			ids = append(ids, body.ID)
		}
	}
	return ids
}

// A hit is a blow, in the laboratory's frame.
type hit struct {
	ball     string
	touching touching
	radius   float64
	at       spacetime.Vec4
}

// A touching says what a hit is between. A shape that is torn by a change has several versions that can touch.
type touching struct {
	other                     string
	ballVersion, otherVersion int
}

func (r laboratoryRun) hits() (hits []hit) {
	for _, blow := range blows(r.World) {
		ball, other := r.Body(blow.body), r.Body(blow.body)
		if blow.by != sim.Nobody {
			other = r.Body(blow.by)
		}
		justAfter := blow.at.Plus(recordTolerance, r.frame) // a hit often comes with the news of a change
		hits = append(hits, hit{
			ball: ball.ID,
			touching: touching{
				other:        other.ID,
				ballVersion:  ball.VersionIndexAt(justAfter),
				otherVersion: other.VersionIndexAt(justAfter),
			},
			radius: ball.Form.Radius,
			at:     r.frame.RestFromWorld(blow.at),
		})
	}
	return hits
}

func (h hit) isSpacelikeTo(other hit) bool {
	apart := h.at.Sub(other.at)
	return h.ball == other.ball && apart.Dot(apart) < -recordTolerance
}

// ambiguouslyHit names the first ball that takes two hits which are spacelike to each other. Whichever is taken first
// may forestall the other, so a hit between other shapes in the other run counts too. So does one before world
// time 0 in either run, since nothing collides before then.
func (e experiment) ambiguouslyHit(hits, hitsInOtherRun []hit) (ids []string) {
	for i, h := range hits {
		isRival := func(other hit) bool { return other.touching != h.touching && h.isSpacelikeTo(other) }
		hasRival := slices.ContainsFunc(hits[:i], h.isSpacelikeTo) || slices.ContainsFunc(hitsInOtherRun, isRival)
		isEarly := min(h.at.T, e.u.WorldFromRest(h.at).T) < h.radius
		if isEarly || (hasRival && h.at.T < recordSpan+recordMargin) {
			origin, _, _ := strings.Cut(h.ball, "/")
			return []string{origin}
		}
	}
	return nil
}

// without is the experiment without some objects.
func (e experiment) without(ids []string) experiment {
	for _, id := range ids {
		e.level = e.level.Without(id)
	}
	return e
}

// compare runs the experiment at rest and in motion, without what is exempt, and says how the records differ.
func (e experiment) compare(t *testing.T) (difference string, record []finding) {
	atRest, err := e.run(t, spacetime.AtRest, recordSpan+recordMargin)
	if err != nil {
		return "", nil
	}
	exempt := append(atRest.tooSharplyBent(), e.ambiguouslyHit(atRest.hits(), nil)...)
	if exempt != nil {
		return e.without(exempt).compare(t)
	}

	moving, err := e.run(t, e.u, atRest.coveringTime(e.u))
	if err != nil {
		return "only in motion: " + err.Error(), nil
	}
	exempt = append(moving.tooSharplyBent(), e.ambiguouslyHit(moving.hits(), atRest.hits())...)
	if exempt != nil {
		return e.without(exempt).compare(t)
	}

	record = atRest.record()
	return firstUnmatched(record, moving.record()), record
}

// checkRelativity gives the record of a level, or an error if that depends on the laboratory's motion.
func checkRelativity(t *testing.T, level randomlevel.Level, seed uint64) ([]finding, error) {
	if level.HasGravity() {
		return nil, nil
	}
	e := newExperiment(t, level, spacetime.Moving(laboratoryVelocity(seed)))
	difference, record := e.compare(t)
	if difference != "" {
		moving, _ := e.setUp(t, e.u)
		return nil, fmt.Errorf("%s\nin motion, the level is:\n%s", difference, moving.Text())
	}
	return record, nil
}

// cannotRide is true of the kinds that belong to the world's frame.
func cannotRide(o randomlevel.Object) bool { return o.Kind == "sun" || o.Kind == "nebula" }

// checkNamedSeeds checks the level that draw makes of each seed.
func checkNamedSeeds(t *testing.T, draw func(seed uint64) randomlevel.Level, seeds map[string]uint64) {
	for name, seed := range seeds {
		if _, err := checkRelativity(t, draw(seed), seed); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// Each of these levels has something that few others have. They do without beams, which only cost time here.
func TestRareCoincidencesDoNotDependOnTheLaboratorysMotion(t *testing.T) {
	draw := func(seed uint64) randomlevel.Level { return withoutBeams(randomlevel.WithoutDynamics(seed)) }
	checkNamedSeeds(t, draw, map[string]uint64{
		"one ray slips through a torn ball to an eye":       363,
		"a rider chases its place before world time 0":      429,
		"a signal comes just as a rider starts to wait":     1009,
		"a wall that goes round closes on a ball again":     2228,
		"a ball meets a wall at the end of its burn":        1761,
		"a switch is entered while it chases its place":     3052,
		"a rider fires just as its first leg starts":        4879,
		"a pulse is pinched between two mirrors":            979,
		"a ball sinks through a wall whose axes are turned": 2190,
		"the end of a spinning bar grazes a ball":           6686,
		"two solids of a pushed wall touch a ball at once":  7290,
		"a fast ball's centre is inside a spinning wall":    9320,
		"a ball answers the push of a wall that holds it":   9686,
		"a door closes while its carrier accelerates":       4229,
		"a door closes while its carrier orbits":            7251,
	})
}

// At each of these a beam runs so nearly along a surface that a tolerance or a span of the search would show.
func TestGrazingEdgesDoNotDependOnTheLaboratorysMotion(t *testing.T) {
	checkNamedSeeds(t, randomlevel.New, map[string]uint64{
		"a detector's face creeps over the emitter":       1296,
		"a beam slips from a near edge onto a far face":   9242,
		"a few rays slip through a torn detector":         6360,
		"a few rays are stopped at the joint of two legs": 4981,
		"a box that recoils hides a source within it":     4783,
		"a beam crosses the crease of two mirrors":        5193,
		"a beam leaves along an accelerating face":        3896,
		"a beam comes along a face that orbits and spins": 9440,
	})
}

func TestRarePassesAndHitsDoNotDependOnTheLaboratorysMotion(t *testing.T) {
	draw := func(seed uint64) randomlevel.Level { return withoutBeams(randomlevel.New(seed)) }
	checkNamedSeeds(t, draw, map[string]uint64{
		"a charge goes through another's core":          8667,
		"a charge hits a ball while it is sharply bent": 9978,
		"a slow signal starts on what then outruns it":  6408,
		"a ball that has been hit sinks to a seam":      949,
		"a ball hits a capsule beside a seam":           7980,
	})
}

// Balls are given boosted starting states, and all else rides.
func TestWhatALaboratoryRecordsDoesNotDependOnItsSteadyMotion(t *testing.T) {
	const leastMeanFindings, mostLevelsForACollision = 15, 10

	findings, collisions := 0, 0
	testLaw(t, func(level randomlevel.Level, seed uint64) error {
		record, err := checkRelativity(t, level, seed)
		findings += len(record)
		for _, f := range record {
			if strings.HasPrefix(f.what, string(sim.Collide)) {
				collisions++
			}
		}
		return err
	})

	levels := randomlevel.Count(usualLevels)
	if findings < leastMeanFindings*levels || collisions < levels/mostLevelsForACollision {
		t.Errorf("only %d findings were compared, with %d collisions", findings, collisions)
	}
}
