package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// At schedules do for world time t. Tasks for one time are done in the order of their scheduling.
func (s *Sim) At(t float64, do func(*Sim)) {
	if t < forever {
		s.serial++
		s.queue.push(task{t: t, serial: s.serial, do: do})
	}
}

// AtClock calls do when the body's proper time is tau.
func (s *Sim) AtClock(r Ref, tau float64, do func(*Sim, spacetime.State)) {
	findTime := func(_ *Sim, path *spacetime.Worldline) float64 { return path.TimeAt(tau) }
	s.onWorldline(r, findTime, func(s *Sim, at spacetime.State) {
		at.Tau = tau // without the rounding of the way there and back
		do(s, at)
	})
}

// WhenLightArrives calls do when light from an event reaches the body's centre.
func (s *Sim) WhenLightArrives(r Ref, from Vec4, do func(*Sim, spacetime.State)) {
	findTime := func(_ *Sim, path *spacetime.Worldline) float64 { return path.LightArrives(from) }
	s.onWorldline(r, findTime, do)
}

// A timeFinder gives the world time of some event on a worldline, or infinity if there is no such event.
type timeFinder func(*Sim, *spacetime.Worldline) float64

// A worldlineTask is a task whose time depends on a body's worldline, and moves if that is diverted.
type worldlineTask struct {
	serial   uint64
	findTime timeFinder
	do       func(*Sim, spacetime.State)
}

// onWorldline calls do with the body's state at the world time that findTime gives, unless the body has ended.
func (s *Sim) onWorldline(r Ref, findTime timeFinder, do func(*Sim, spacetime.State)) {
	s.serial++
	pending := worldlineTask{serial: s.serial, findTime: findTime, do: do}
	if b := s.Body(r); b.Is(Free) {
		b.pendingTasks = append(b.pendingTasks, pending)
	}
	s.scheduleOnWorldline(r, pending)
}

// scheduleOnWorldline queues the task for the body's worldline as it stands. A diversion voids that entry.
func (s *Sim) scheduleOnWorldline(r Ref, pending worldlineTask) {
	t := pending.findTime(s, s.Body(r).Path)
	pathVersion := s.Body(r).pathVersion
	s.At(t, func(s *Sim) {
		b := s.Body(r)
		if b.pathVersion != pathVersion || t >= b.Ends {
			return
		}
		isThis := func(other worldlineTask) bool { return other.serial == pending.serial }
		b.pendingTasks = slices.DeleteFunc(b.pendingTasks, isThis)
		pending.do(s, b.Path.At(t))
	})
}
