package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Schedule says when something fires by its own clock, in seconds. A kind that embeds one calls its fields, check
// and start from its own.
type Schedule struct {
	At []float64
	// Every is 0 if it does not fire at regular times. Otherwise it does so Count times, from Start.
	Every, Start, Count float64
	Reload              float64
}

type scheduleState struct {
	firings int
}

// newSchedule fires only on a signal.
func newSchedule() Schedule { return Schedule{Count: inf} }

var scheduleSection = field.Section{Title: "Schedule"}

func (s *Schedule) fields() []field.Field {
	counts := field.Range{Min: 0, Max: inf, Whole: true, Forever: true}
	return scheduleSection.Of([]field.Field{
		{
			Key:      "every",
			Label:    "Fires every",
			First:    true,
			Value:    field.Number{To: &s.Every, Dimension: quantity.Time, Range: field.Positive},
			Frame:    field.OwnClock,
			Excludes: []string{"at"},
			Doc:      "The time between firings. With no times at all, it fires only on a signal.",
		},
		{
			Key:      "start",
			Label:    "First at",
			Unused:   s.Every == 0,
			Value:    field.Number{To: &s.Start, Dimension: quantity.Time, Range: field.AnyNumber},
			Frame:    field.OwnClock,
			Excludes: []string{"at"},
			Doc:      "The first of those firings. It may be negative.",
		},
		{
			Key:      "count",
			Label:    "How many times",
			Unused:   s.Every == 0,
			Value:    field.Number{To: &s.Count, Dimension: quantity.Pure, Range: counts},
			Excludes: []string{"at"},
			Doc:      "How many of them there are.",
		},
		{
			Key:      "at",
			Label:    "Fires at",
			Unused:   s.Every > 0,
			Value:    field.Numbers{To: &s.At, Dimension: quantity.Time, Range: field.AnyNumber},
			Frame:    field.OwnClock,
			Excludes: []string{"every", "start", "count"},
			Doc:      "The times at which it fires.",
		},
		{
			Key:   "reload",
			Label: "Reload time",
			Value: field.Number{To: &s.Reload, Dimension: quantity.Time, Range: field.SpanOrForever},
			Frame: field.OwnClock,
			Doc:   "How long after one shot the player can fire it again.",
		},
	})
}

func (s *Schedule) check(c *checker) {
	switch {
	case s.Every == 0 && s.Start != 0:
		c.faultAt("start", "it counts only if it fires every so often: say how often, or let it fire at [%s]",
			quantity.Tidy(s.Start))
	case s.Every == 0 && s.Count != inf:
		c.faultAt("count", "it counts only if it fires every so often: say how often")
	}
}

// start arranges for fire to be called at each of the schedule's times.
func (s *Schedule) start(a Actor, fire action) {
	s.startAhead(a, 0, func(a Actor, at spacetime.State, _ float64) { fire(a, at) })
}

// A forewarning is something that an actor does at a state of its centre, ahead of a firing at the proper time tau.
type forewarning func(a Actor, at spacetime.State, tau float64)

// startAhead arranges for warn to be called a span of proper time, in metres, before each of the schedule's times.
func (s *Schedule) startAhead(a Actor, notice float64, warn forewarning) {
	for _, seconds := range s.At {
		tau := a.metres(seconds)
		a.atClock(tau-notice, func(a Actor, at spacetime.State) { warn(a, at, tau) })
	}
	if s.Every > 0 {
		s.warnRegularlyFrom(a, 0, notice, warn)
		a.Scheduled = append(a.Scheduled, ScheduledBody{Body: a.Self, Schedule: s})
	}
}

// warnRegularlyFrom arranges for regular firing n, counted from 0. That arranges the next, since there may be no last.
func (s *Schedule) warnRegularlyFrom(a Actor, n, notice float64, warn forewarning) {
	if n >= s.Count {
		return
	}
	tau := a.metres(s.Start + n*s.Every)
	a.atClock(tau-notice, func(a Actor, at spacetime.State) {
		warn(a, at, tau)
		s.warnRegularlyFrom(a, n+1, notice, warn)
	})
}

// nextSerial numbers a firing, from 1, whether that is by the schedule, on a signal or by the player.
func (s *Schedule) nextSerial(a Actor) int {
	state := stateOf[scheduleState](a)
	state.firings++
	return state.firings
}

func (s *Schedule) reloadTime() float64 { return s.Reload }

// CountBy is, to within one, how often a schedule with Every has fired when the object's clock reads some seconds.
func (s *Schedule) CountBy(seconds float64) float64 {
	return min(max((seconds-s.Start)/s.Every, 0), s.Count)
}

// A ScheduledBody is a body with its schedule.
type ScheduledBody struct {
	Body sim.Ref
	*Schedule
	// Looks is set for a detector, whose looks are no events.
	Looks bool
}
