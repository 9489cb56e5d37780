// Package recap shows a finished run again: from the side, at one instant of the world frame after another, and as a
// spacetime diagram whose places run the same way.
//
// Start with New. sideview.go has the camera and what is drawn over its picture, and diagram.go the diagram. Times are
// in metres.
package recap

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/annotate"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// The colours of the verdicts. Each has its word too.
var (
	WinColour  = color.NRGBA{R: 104, G: 224, B: 150, A: 255}
	FailColour = color.NRGBA{R: 255, G: 128, B: 112, A: 255}
)

// ColourOf is that of a verdict.
func ColourOf(verdict objects.Verdict) color.NRGBA {
	if verdict == objects.Win {
		return WinColour
	}
	return FailColour
}

// A Recap is of one run. It only reads the run's world, which must not advance meanwhile.
type Recap struct {
	// Now is the world time that is shown.
	Now float64

	world    *world.World
	debrief  *measure.Debrief
	from, to float64 // the world times that the diagram covers
	restsAt  float64 // where the replay ends
	playing  bool

	tracks []track        // the player's first
	along  spacetime.Vec3 // the unit vector that runs from left to right
	around *sim.Body      // from which places are measured, or nil

	chart chart
}

// A track is a body that is shown, with its events at even times.
type track struct {
	body   *sim.Body
	name   string
	events []spacetime.Vec4
}

// New begins the replay of a run that has a verdict.
func New(w *world.World, debrief *measure.Debrief, run *pilot.Recording) *Recap {
	const lead, aftermath = 0.5, 0.8 // seconds of play before the first move, and after the verdict

	second := w.Metres(w.Level.Pace)
	r := &Recap{world: w, debrief: debrief}
	if path := w.Body(objects.PlayerRef).Path; len(run.Steps) > 0 && path.At(0).U.S.IsZero() { // standing is left out
		r.from = max(min(path.TimeAt(run.Steps[0].Tau), debrief.Decided.T)-lead*second, 0)
	}
	r.restsAt = min(debrief.Decided.T+aftermath*second, w.Now)
	r.to = max(debrief.Seen.Event.T, r.restsAt)

	r.addTracks()
	r.chooseAxis()
	r.Replay()
	return r
}

// addTracks takes the player, the objects that the level names, and what those have sent. If it names none, it takes
// the one whose signal decided.
func (r *Recap) addTracks() {
	const mostTracks = 12 // more could not be told apart

	w := r.world
	names := w.Level.Debrief.Show
	if names == nil {
		names = []string{w.Decider(w.Goal())}
	}
	isNamed := func(ref sim.Ref) bool {
		return ref != sim.Nobody && slices.ContainsFunc(names, func(name string) bool {
			return lesson.Covers(name, w.Body(ref).ID)
		})
	}

	r.addTrack(w.Body(objects.PlayerRef), "you")
	for ref := objects.PlayerRef + 1; int(ref) < len(w.Bodies) && len(r.tracks) < mostTracks; ref++ {
		body := w.Body(ref)
		if (isNamed(ref) || isNamed(body.Sender)) && !w.IsSpark(body) && !objects.IsLink(w.Object(ref)) {
			r.addTrack(body, annotate.Name(new(overlay.Words), body))
		}
	}
}

func (r *Recap) addTrack(body *sim.Body, name string) {
	const steps = 160

	from, to := max(r.from, body.Born), min(r.to, body.Ends)
	if from > to {
		return
	}
	events := make([]spacetime.Vec4, steps+1)
	for i := range events {
		events[i] = body.Path.At(from + (to-from)*float64(i)/steps).Event
	}
	r.tracks = append(r.tracks, track{body: body, name: name, events: events})
}

// chooseAxis takes the level's, or else the level axis along which the player went furthest.
func (r *Recap) chooseAxis() {
	const leastTravel = 1 // metres; a player who went less far is shown along their first look

	w := r.world
	if ref := w.Ref(w.Level.Debrief.Around); ref != sim.Nobody {
		r.around = w.Body(ref)
	}
	events := r.tracks[0].events
	way := events[len(events)-1].S.Sub(events[0].S)
	if math.Hypot(way.X, way.Z) < leastTravel {
		way = w.Level.Player.LookRest
	}

	nearestAxis := spacetime.Vec3{X: math.Copysign(1, way.X)}
	if math.Abs(way.Z) > math.Abs(way.X) {
		nearestAxis = spacetime.Vec3{Z: math.Copysign(1, way.Z)}
	}
	r.along = cmp.Or(w.Level.Debrief.Along, nearestAxis).Unit()
}

// Replay starts from the beginning.
func (r *Recap) Replay() {
	r.Now = r.from
	r.playing = true
}

// Playing tells whether Step will change the picture.
func (r *Recap) Playing() bool { return r.playing }

// Step plays on for some seconds of wall-clock time. A long run is played faster than it was made.
func (r *Recap) Step(seconds float64) {
	const longestReplay = 6 // seconds
	if !r.playing {
		return
	}
	rate := max(r.world.Metres(r.world.Level.Pace), (r.restsAt-r.from)/longestReplay)
	r.Now = min(r.Now+rate*seconds, r.restsAt)
	r.playing = r.Now < r.restsAt
}

// Shift stops the replay, and goes on or back by a share of the run.
func (r *Recap) Shift(share float64) { r.seek(r.Now + share*(r.to-r.from)) }

func (r *Recap) seek(t float64) {
	r.Now = min(max(t, r.from), r.to)
	r.playing = false
}
