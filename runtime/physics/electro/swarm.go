package electro

import (
	"math"
)

// MaxSteps bounds the steps of all the integrated charges of a run, each of which is kept.
const MaxSteps = 2_000_000

// A swarm is some tracks that act on one another, or one alone. Each has steps of its own length, and of two that are
// near, the one whose step ends sooner goes first (Aarseth, 1963). Where a step is longer than light needs from
// one charge to another, as it must be for slow ones, the other is guessed ahead, by no more than its own next step.
type swarm struct {
	field     *Field
	tracks    []*track
	histories []history // of the field's sources

	hasBegun, isStepping, hasGivenUp bool
}

// advance tries at most so many steps to take a track beyond world time t. It tells whether there is no more to do.
func (s *swarm) advance(wanted *track, t float64, tries int) (isDone bool) {
	if s.isStepping {
		return true
	}
	s.isStepping = true
	if !s.hasBegun {
		s.begin()
	}

	for ; tries > 0 && wanted.t <= t && !s.hasGivenUp; tries-- {
		s.hasGivenUp = s.field.steps >= MaxSteps || !s.firstBefore(wanted).tryStep()
	}
	s.isStepping = false
	return tries > 0
}

// firstBefore is a track whose step can be taken now, and must come before that of the one that is wanted. Steps that
// no light joins may be taken in either order. So nothing is worked out beyond the past light cone of what is asked,
// which matters since a hit may soon undo that.
func (s *swarm) firstBefore(wanted *track) *track {
	for {
		first, isListedEarlier := wanted, true
		for _, tr := range s.tracks {
			isListedEarlier = isListedEarlier && tr != first && tr != wanted
			endsSooner := tr.plannedEnd < first.plannedEnd || (tr.plannedEnd == first.plannedEnd && isListedEarlier)
			if endsSooner && (tr.lightReaches(wanted) || wanted.lightReaches(tr)) {
				first, isListedEarlier = tr, false
			}
		}
		if first == wanted {
			return wanted
		}
		wanted = first
	}
}

// lightReaches tells whether light from where the track has got to may reach another within that one's next step.
func (tr *track) lightReaches(other *track) bool {
	const margin = 0.1 // of that step, for its bend and for the guesses at where a source is seen

	span := other.plannedEnd - other.t
	apart := other.now.position.Plus(span, other.rate.position).Sub(tr.now.position)
	time := other.plannedEnd - tr.t + margin*span
	return time >= 0 && time*time >= apart.Dot(apart)
}

func (s *swarm) begin() {
	s.hasBegun = true
	for _, tr := range s.tracks {
		event := tr.start.Event
		for i, h := range s.histories {
			if source := &s.field.Sources[i]; source != tr.self {
				tr.sights = append(tr.sights, newSight(source, h, event))
			}
		}
		tr.catchUp()
		tr.restart()
		tr.firstSpan = max(min(tr.span, tr.pull.nearest), 1e3*rounding*math.Abs(event.T))
	}
	for _, tr := range s.tracks {
		tr.plan()
	}
}
