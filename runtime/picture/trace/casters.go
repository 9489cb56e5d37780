package trace

import (
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
)

// findLamps gives each lamp a tree of what may shade the targets from it. Each sun has its own, and the points of light
// share one.
func (t *tracer) findLamps() []lamp {
	if len(t.World.Lamps) == 0 || len(t.targets) == 0 {
		return nil
	}

	var points []*sim.Body
	for _, ref := range t.World.Lamps {
		if body := t.World.Body(ref); !isSun(body) {
			points = append(points, body)
		}
	}
	probes := t.probeHits()
	var shared *casterTree
	if points != nil {
		shared = t.pointCasters(points, probes)
	}

	lamps := make([]lamp, len(t.World.Lamps))
	for i, ref := range t.World.Lamps {
		lamps[i] = lamp{Body: t.World.Body(ref), casters: shared}
		if isSun(lamps[i].Body) {
			lamps[i].casters = t.sunCasters(lamps[i].Body, probes)
		}
	}
	return lamps
}

// probeHits is the events at which a coarse grid of rays meet things. They tell when most of the picture's shadows are
// cast, for which the trees are then made tightest.
func (t *tracer) probeHits() []vec4 {
	const raysAcross = 12

	var events []vec4
	for row := range raysAcross {
		for column := range raysAcross {
			x := (float64(column) + 0.5) * float64(t.Width) / raysAcross
			y := (float64(row) + 0.5) * float64(t.Height) / raysAcross
			if h, ok := t.nearestHit(t.sightLine(t.Ray(x, y))); ok {
				events = append(events, h.At)
			}
		}
	}
	return events
}

// hitBounds is an event that has every possible hit in its future light cone, and a world time that no hit is after.
func (t *tracer) hitBounds() (earliest vec4, latest float64) {
	eye := t.Observer.Event
	farthest := t.targets[0].bounds.farthestFrom(eye.S)

	// The picture shows a point at most its distance before the eye's time, and light takes as long again to get there.
	earliest = eye.Sub(vec4{T: 2 * farthest})
	if t.Delayed() {
		return earliest, eye.T
	}
	return earliest, eye.T + t.Instant.Beta().Len()*farthest
}

func (t *tracer) sunCasters(sun *sim.Body, probes []vec4) *casterTree {
	coordinates := sunChart(t.Observer.Event, sun.Glow.Wave)
	earliest, latest := t.hitBounds()

	var times []float64
	for _, event := range probes {
		times = append(times, coordinates.time(event))
	}
	leaves := t.casterLeaves(&coordinates, coordinates.time(earliest), latest)
	return newCasterTree(coordinates, leaves, focusOn(times))
}

func (t *tracer) pointCasters(lamps []*sim.Body, probes []vec4) *casterTree {
	coordinates := worldChart(t.Observer.Event)
	earliest, latest := t.hitBounds()

	firstEmission := math.Inf(1)
	var times []float64
	for _, lamp := range lamps {
		firstEmission = min(firstEmission, coordinates.time(lamp.Path.Seen(earliest).Event))
		for _, event := range probes {
			times = append(times, coordinates.time(event), coordinates.time(lamp.Path.Seen(event).Event))
		}
	}
	leaves := t.casterLeaves(&coordinates, firstEmission, latest)
	return newCasterTree(coordinates, leaves, focusOn(times))
}

// casterLeaves bounds all that casts shadows, from a chart's time up to a world time.
func (t *tracer) casterLeaves(coordinates *chart, earliestInChart, latest float64) []casterLeaf {
	var leaves []casterLeaf
	var sweeps []sweep
	for i := range t.World.Bodies {
		body := &t.World.Bodies[i]
		if !body.Is(sim.Opaque) || body.Is(sim.Clear|sim.Hidden) {
			continue
		}
		from, to := lifetime(body)
		if from > latest || isOverBefore(body, to, coordinates, earliestInChart) || t.IsWorn(sim.Ref(i)) {
			continue
		}

		if _, steady := body.Path.AsInertial(); steady {
			sweeps = append(sweeps[:0], steadySweep(body, from, to))
		} else {
			to = min(to, latest)
			from = max(from, timeBefore(body, to, coordinates, earliestInChart))
			sweeps = appendSweeps(sweeps[:0], body, from, to)
		}
		for k := range sweeps {
			leaves = append(leaves, coordinates.leaf(body, &sweeps[k]))
		}
	}
	return leaves
}

// lifetime is the world times between which any part of a body exists.
func lifetime(body *sim.Body) (from, to float64) {
	from, to = body.Born, body.Ends
	if !math.IsInf(from, -1) {
		from -= jointReach(body, body.Path.At(from).U)
	}
	if !math.IsInf(to, 1) {
		to += jointReach(body, body.Path.At(to).U)
	}
	return from, to
}

// isOverBefore tells whether all of a body, up to a world time, is before a chart's time.
func isOverBefore(body *sim.Body, worldTime float64, coordinates *chart, chartTime float64) bool {
	if math.IsInf(worldTime, 1) {
		return false
	}
	piece, _ := body.Path.PieceAt(worldTime)
	centre, u := piece.Motion(worldTime)
	return coordinates.time(centre)+jointReach(body, u) < chartTime
}

// timeBefore is a world time, no later than start, up to which all of a body is before a chart's time.
func timeBefore(body *sim.Body, start float64, coordinates *chart, chartTime float64) float64 {
	const (
		growth    = 1.5 // of each step back over the last, which bounds how far the answer overshoots
		mostSteps = 200 // only what has always run along with a sun's light could need more
	)

	step := body.Drawn().Radius + max(coordinates.time(body.Path.At(start).Event)-chartTime, 0)
	for i := 0; i < mostSteps && !isOverBefore(body, start-step, coordinates, chartTime); i++ {
		step *= growth
	}
	return start - step
}

// A focus is the times of a chart at which a tree will mostly be searched.
type focus struct {
	time   float64 // their median
	spread float64 // their median distance from that
}

// focusOn reorders and overwrites the times. With none, it is the chart's origin.
func focusOn(times []float64) focus {
	if len(times) == 0 {
		return focus{}
	}

	slices.Sort(times)
	median := times[len(times)/2]
	for i := range times {
		times[i] = math.Abs(times[i] - median)
	}
	slices.Sort(times)
	return focus{time: median, spread: times[len(times)/2]}
}
