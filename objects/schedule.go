package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Schedule says when something fires by its own clock, in seconds.
type Schedule struct {
	At            []float64
	Every, Start  float64
	Count, Reload float64
}

func (s *Schedule) fields() []Field {
	return section("Schedule",
		Field{Key: "every", Value: Number{&s.Every, Time, positive}, Frame: Clock, Excludes: []string{"at"}, Doc: "The time between firings. With neither this nor at, it fires only on a signal."},
		Field{Key: "start", Value: Number{&s.Start, Time, anything}, Frame: Clock, Excludes: []string{"at"}, Doc: "The first of those firings. It may be negative."},
		Field{Key: "count", Value: Number{&s.Count, Pure, Range{Max: inf, Whole: true, Forever: true}}, Excludes: []string{"at"}, Doc: "How many of them there are."},
		Field{Key: "at", Value: Numbers{To: &s.At, Dimension: Time, Range: anything}, Frame: Clock, Excludes: []string{"every", "start", "count"}, Doc: "The times at which it fires."},
		Field{Key: "reload", Value: Number{&s.Reload, Time, lasting}, Frame: Clock, Doc: "How long after one shot the player can fire it again."},
	)
}

func (s *Schedule) check(c *checker) {
	if s.Every == 0 && s.Start != 0 {
		c.at("start", "it counts only with every: add every, or write at: [%s]", Tidy(s.Start))
	} else if s.Every == 0 && s.Count != inf {
		c.at("count", "it counts only with every: add every")
	}
}

func (s *Schedule) start(a Actor, fire func(Actor, spacetime.State)) {
	a.Own().Memory = []float64{0}
	for _, seconds := range s.At {
		a.atClock(a.metres(seconds), fire)
	}
	if s.Every > 0 {
		s.plan(a, 0, fire)
		a.Busy = append(a.Busy, Firing{a.Self, s})
	}
}

func (s *Schedule) plan(a Actor, n float64, fire func(Actor, spacetime.State)) {
	if n < s.Count {
		a.atClock(a.metres(s.Start+n*s.Every), func(a Actor, at spacetime.State) {
			fire(a, at)
			s.plan(a, n+1, fire)
		})
	}
}

// serial counts a firing, from 1.
func (s *Schedule) serial(a Actor) int {
	a.Own().Memory[0]++
	return int(a.Own().Memory[0])
}

// A Firing is a body with its schedule.
type Firing struct {
	Body sim.Ref
	*Schedule
}

// CountBy is how often the schedule has fired when the object's clock reads some seconds.
func (s *Schedule) CountBy(seconds float64) float64 {
	return min(max((seconds-s.Start)/s.Every, 0), s.Count)
}

func (s *Schedule) reloading() float64 { return s.Reload }
