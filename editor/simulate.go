package editor

import (
	"context"
	"errors"
	"slices"
	"time"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// A run is a world that will not change again.
type run struct {
	*world.World
	plan       world.Plan
	whole      bool    // it goes to the level's end
	preview    bool    // it is a drag's, and not the document's
	replay     string  // the packed run that the player follows
	seconds    float64 // that the timeline covers
	problems   levels.Problems
	eventTimes []float64
	bodies     map[int][]sim.Ref // of each entry
	rays       []*sim.Streak     // the way of one firing of each emitter
}

// A simulator runs levels off the UI thread.
type simulator struct {
	done func(*run)
	// rounds is how many of the level's durations a whole run covers: a moving frame's instant reaches past the end.
	rounds float64
	replay string
	worker panels.Worker
	quick  bool // a whole run takes so little time that a drag can have one
}

func (s *simulator) run(plan world.Plan) { s.worker.DoLong(s.job(&run{plan: plan, whole: true}, 0)) }

// preview need only reach a world time in seconds.
func (s *simulator) preview(plan world.Plan, until float64) {
	s.worker.Do(s.job(&run{plan: plan, whole: s.quick, preview: true}, until))
}

func (s *simulator) job(r *run, until float64) panels.Job {
	if r.replay = s.replay; r.whole {
		until = r.plan.Level.Duration * max(s.rounds, 1)
	}
	return func(ctx context.Context) func() {
		start := time.Now()
		r.simulate(ctx, until)
		took := time.Since(start)
		return func() {
			if r.whole {
				s.quick = took < 15*time.Millisecond
			}
			s.done(r)
		}
	}
}

func (r *run) simulate(ctx context.Context, until float64) {
	r.World, r.problems = r.plan.Start()
	end, err := class.Replay(ctx, r.World, r.replay, r.Metres(until))
	if r.seconds = r.Level.Duration; end > r.Metres(until) {
		r.seconds = r.Seconds(end)
	}
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		r.problems = append(r.problems, problems...)
	} else if err != nil { // the run that is watched goes as far as it can
		r.problems = append(r.problems, r.plan.Source.Explain([]objects.Fault{{Entry: objects.LevelEntry, Message: err.Error()}})...)
		_ = r.Settle(ctx, r.Metres(until))
	}
	refs := make([]sim.Ref, len(r.Level.Objects)+1)
	r.bodies = make(map[int][]sim.Ref, len(refs))
	for i := range refs { // an entry's bodies follow one another
		entry := r.Object(sim.Ref(i)).Base().Entry
		refs[i], r.bodies[entry] = sim.Ref(i), refs[i-len(r.bodies[entry]):i+1]
	}
	for i := 0; i < len(r.Events) && r.whole; i++ {
		r.eventTimes = append(r.eventTimes, r.Seconds(r.Events[i].At.T))
	}
	slices.Sort(r.eventTimes)
	r.findRays()
}

func (r *run) findRays() {
	const mostEach = 16
	serials, counts := map[sim.Ref]int{}, map[sim.Ref]int{}
	for i := 0; i < len(r.Streaks) && len(r.rays) < mostGuides; i++ {
		s := &r.Streaks[i]
		if s.Wavelength == 0 || s.Ends <= 0 || !s.Stands() || counts[s.Source] == mostEach {
			continue
		}
		if serials[s.Source] == 0 {
			serials[s.Source] = s.Serial
		}
		if serials[s.Source] == s.Serial {
			r.rays = append(r.rays, s)
			counts[s.Source]++
		}
	}
}

// entryOf is the entry that made a body, or sent it.
func (r *run) entryOf(body sim.Ref) int {
	if maker := r.Body(body).Maker; maker != sim.Nobody {
		body = maker
	}
	return r.Object(body).Base().Entry
}

// first is an entry's first body, or Nobody.
func (r *run) first(entry int) sim.Ref {
	if r == nil || len(r.bodies[entry]) == 0 {
		return sim.Nobody
	}
	return r.bodies[entry][0]
}
