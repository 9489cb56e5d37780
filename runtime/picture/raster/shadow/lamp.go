package shadow

import (
	"math"
	"sort"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A lamp is a body with a Glow: a point of light, or a sun.
type lamp struct {
	*sim.Body
	isSun      bool
	keepsPlace bool   // its light always comes the same way
	knots      []knot // in order

	movers    *sim.CasterIndex // of the fixed bodies that move; its own, or another lamp's
	ownMovers sim.CasterIndex
}

// A knot starts a part of a lamp's history in which it stays on or off, and moves almost steadily.
type knot struct {
	spacetime.State
	lastU vec4    // the four-velocity at the part's end
	span  float64 // of proper time; infinite on a straight worldline
	on    bool
}

func (k *knot) isStraight() bool { return math.IsInf(k.span, 1) }

// set readies the lamp for a picture of the world time now, which shows light that left it between from and to.
func (l *lamp) set(body *sim.Body, from, now, to float64) {
	state, steady := body.Path.AsInertial()
	l.Body = body
	l.isSun = body.Glow.Wave.T > 0
	l.keepsPlace = l.isSun || (steady && state.U.S.IsZero() && !body.Is(sim.Free))
	l.layKnots(from, now, to)
}

func (l *lamp) layKnots(from, now, to float64) {
	const (
		stridesApart = 0.1  // on a bend: about 0.05 in radians or in rapidity
		knotsInAge   = 400  // light that left long ago is far away, so its knots may be this share of its age apart
		mostChanges  = 4096 // older ones are left out
	)
	nextChange := l.changesUpTo(from)
	endOfChanges := l.changesUpTo(to)
	nextChange = max(nextChange, endOfChanges-mostChanges)

	l.knots = l.knots[:0]
	for t := from; t <= to; {
		piece, pieceEnd := l.Path.PieceAt(t)
		bends := piece.Curve != nil
		closest := math.Abs(now-t) / knotsInAge
		next := max(pieceEnd, t+closest)
		if bends {
			next = min(next, t+max(stridesApart*piece.MaxStep(t), closest))
		}
		for nextChange < endOfChanges && l.Changes[nextChange].At.T <= t {
			nextChange++
		}
		if nextChange < endOfChanges {
			next = min(next, l.Changes[nextChange].At.T)
		}

		start := piece.At(t)
		k := knot{State: start, lastU: start.U, span: math.Inf(1), on: l.StatusAt(t) != 0}
		if bends {
			end := piece.At(next)
			k.lastU = end.U
			k.span = end.Tau - start.Tau
		}
		l.knots = append(l.knots, k)
		t = max(next, math.Nextafter(t, math.Inf(1)))
	}
}

// changesUpTo counts those that were made by a world time.
func (l *lamp) changesUpTo(t float64) int {
	return sort.Search(len(l.Changes), func(i int) bool { return l.Changes[i].At.T > t })
}

// knotsSeenFrom is those whose light may be arriving in a region. There is always one.
func (l *lamp) knotsSeenFrom(r *region) []knot {
	first := l.knotsBefore(r.centre.Add(vec4{T: -r.radius})) - 1
	return l.knots[first:l.knotsBefore(r.centre.Add(vec4{T: r.radius}))]
}

// knotsBefore counts those whose light has reached an event, and the first in any case.
func (l *lamp) knotsBefore(event vec4) int {
	count := sort.Search(len(l.knots), func(i int) bool { return !spacetime.Reaches(l.knots[i].Event, event) })
	return max(count, 1)
}

// isDaylight tells whether its light has the spectrum under which paint has its own colour.
func (l *lamp) isDaylight() bool {
	const sameTemperature = 1e-3 // relatively
	light := &l.Glow.Light
	return light.Kind == spectrum.BlackBody && math.Abs(light.Bands[0]/spectrum.Daylight-1) < sameTemperature
}
