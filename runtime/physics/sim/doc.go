// Package sim finds what happens, event by event, and keeps the history. It has no time step, and knows no kind of
// object by name: to it, a kind is a set of Traits, a Role and some tasks. Time is in metres, so c is 1.
//
// Start with Sim.Run, which takes tasks from a queue in the order of world time. All else puts tasks in that queue.
//
//   - What there is: body.go, status.go, rigid.go and version.go describe a Body; history.go and streak.go, what has
//     happened.
//   - When things are done: sim.go, schedule.go, queue.go and limits.go. tolerance.go says which times count as one.
//   - What may touch (the broad phase): each body and pulse is bounded by a box of package sweep (bodybox.go). The
//     boxes lie in one index for each trait that can meet another (layers.go).
//   - When it touches (the narrow phase): crossing.go meets a point or a ray with a moving shape, one piece at a time
//     (crossingsearch.go, locator.go), and watch.go schedules the result. approach.go does the same for a ball, by
//     snapshot.go.
//   - What then happens: collide.go, rebound.go, merge.go and impulse.go for balls; pulse.go, reflect.go, flash.go and
//     sensor.go for light; wire.go for signals; ride.go for changes of course; shutter.go for doors.
//   - Energy and momentum: mass.go keeps each body's account. decay.go and phasespace.go make products, recoil.go has
//     the light that pushes, and rocket.go what burns its mass.
//   - Steady light, which is a beam (beam.go) or what a sensor sees (lookout.go): ribbon.go cuts it at its edges, by
//     tracing rays (route.go) and bounding those between them (sheet.go, patch.go, intrusion.go, cutting.go). spark.go
//     draws a beam.
//   - What pictures ask of a history: sight.go, glow.go and casters.go.
//
// A prediction is never taken out of the queue. It notes the versions of the bodies that it rests on, and does
// nothing if one of them has changed. docs/simulation.md has the derivations and a glossary.
package sim
