// Package sound is what the player hears. Sound comes over a radio link: each thing is heard when its light arrives,
// with every frequency multiplied by the Doppler factor of that light.
//
// Start with Ear, which turns what reaches the player into Notes. A Mixer turns those into samples, from the waves that
// voices.go synthesises. Package speaker plays them. Nothing here needs an audio device.
package sound

import (
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

// A Note is one sound as it arrives.
type Note struct {
	Sound   objects.Sound
	Doppler float64 // multiplies its frequencies, and divides its length
	Gain    float64 // from 0 to 1
	Pan     float64 // from -1 at the left to 1 at the right
}

// These bound the work of one step, in a level with thousands of noisy things.
const (
	mostOnTheWay = 256 // events whose light has yet to arrive
	mostWatched  = 128 // of things that tick, and of things that sound when their status changes
	mostNotes    = 6
)

// A Listener is the player over one step.
type Listener struct {
	From, To spacetime.State
	Right    spacetime.Vec3 // a unit vector of the rest frame at To
}

// An Ear follows one world at a time. Its zero value is ready for use.
type Ear struct {
	world    *world.World
	listener Listener

	eventsRead int
	onTheWay   []sentSound
	changing   []sim.Ref
	ticking    []sim.Ref
	notes      []Note
}

// A sentSound is that of an event.
type sentSound struct {
	sound objects.Sound
	body  sim.Ref
	at    spacetime.Vec4
}

// Listen gives the notes that arrive during a step. They are valid until the next call.
func (e *Ear) Listen(w *world.World, listener Listener) []Note {
	isNew := w != e.world
	if isNew {
		e.follow(w)
	}
	e.listener = listener
	e.notes = e.notes[:0]

	e.hearChanges()
	e.hearEvents(isNew)
	e.hearTicks()
	return e.notes
}

// follow starts afresh in another world.
func (e *Ear) follow(w *world.World) {
	*e = Ear{world: w}
	for i, object := range w.Level.Objects {
		r := sim.Ref(i + 1)
		hasRoom := len(e.changing) < mostWatched || w.Body(r) == w.Goal()
		if hasRoom && object.Kind().StatusSounds != nil {
			e.changing = append(e.changing, r)
		}
		if len(e.ticking) < mostWatched && object.Kind().Ticks && !object.Base().Hidden {
			e.ticking = append(e.ticking, r)
		}
	}
}

// hearChanges hears doors and the verdict.
func (e *Ear) hearChanges() {
	for _, r := range e.changing {
		body := e.world.Body(r)
		sounds := e.world.Object(r).Kind().StatusSounds
		seen := body.ChangesBefore(e.listener.To.Event)
		for _, change := range body.Changes[min(body.ChangesBefore(e.listener.From.Event), seen):seen] {
			note := e.noteFrom(body, sounds[change.Status])
			if body == e.world.Goal() { // a verdict is as loud from anywhere
				note.Gain, note.Pan = 1, 0
			}
			e.add(note)
		}
	}
}

// hearEvents reads the history's new events, and hears those whose light has come. In a world that is new to it, it
// leaves out what had come before the step.
func (e *Ear) hearEvents(isNew bool) {
	w := e.world
	for ; e.eventsRead < len(w.Events); e.eventsRead++ {
		event := &w.Events[e.eventsRead]
		isPast := isNew && event.At.T < e.listener.From.Event.T && w.Hole.Reaches(event.At, e.listener.From.Event)
		if isPast || len(e.onTheWay) == mostOnTheWay {
			continue
		}
		if sound := w.SoundOf(w.Sim, event); sound != objects.Silence {
			e.onTheWay = append(e.onTheWay, sentSound{sound: sound, body: event.Object, at: event.At})
		}
	}

	e.onTheWay = slices.DeleteFunc(e.onTheWay, func(sent sentSound) bool {
		arrived := w.Hole.Reaches(sent.at, e.listener.To.Event)
		if arrived {
			e.add(e.noteFrom(w.Body(sent.body), sent.sound))
		}
		return arrived
	})
}

// hearTicks hears the two nearest things that tick, so that two clocks can be compared, and a row of them is no din.
func (e *Ear) hearTicks() {
	type ticker struct {
		body     *sim.Body
		seen     spacetime.State
		distance float64
	}
	eye := e.listener.To.Event
	nearest := [2]ticker{{distance: math.Inf(1)}, {distance: math.Inf(1)}}
	for _, r := range e.ticking {
		body := e.world.Body(r)
		seen := body.Path.Seen(eye)
		if !body.Exists(seen.Event.T) || body.OpenAt(seen.Event) {
			continue
		}
		next := ticker{body: body, seen: seen, distance: seen.Event.S.Sub(eye.S).Len()}
		if next.distance < nearest[0].distance {
			nearest[0], nearest[1] = next, nearest[0]
		} else if next.distance < nearest[1].distance {
			nearest[1] = next
		}
	}

	for _, t := range nearest {
		if t.body != nil && e.ticksAt(t.body, t.seen)-e.ticksAt(t.body, t.body.Path.Seen(e.listener.From.Event)) == 1 {
			e.add(e.noteFrom(t.body, objects.Tick))
		}
	}
}

// ticksAt counts the marks of its dial that a body's clock has passed. They are seconds, but in a very short or long
// level.
func (e *Ear) ticksAt(body *sim.Body, state spacetime.State) float64 {
	const marks = 10
	seconds := e.world.Seconds(state.Tau + body.ClockOffset)
	return math.Floor(marks * seconds / scene.DialPeriod(e.world.Level.Duration))
}

// noteFrom is a sound from a body, as that is seen at the end of the step.
func (e *Ear) noteFrom(body *sim.Body, sound objects.Sound) Note {
	const (
		halfLoud = 1.5  // seconds of play that light takes from what is half as loud
		touching = 1e-3 // metres; light from nearer has no direction to speak of
	)
	eye := e.listener.To
	note := Note{Sound: sound, Doppler: 1, Gain: 1}

	seen, waveWorld, doppler := measure.Sighting(body, eye)
	if distance := seen.Event.S.Sub(eye.Event.S).Len(); distance > touching {
		note.Doppler = doppler
		note.Pan = eye.Towards(waveWorld).Dot(e.listener.Right)
		note.Gain = 1 / (1 + distance/e.world.Metres(halfLoud*e.world.Level.Pace))
	}
	return note
}

// add keeps the loudest notes.
func (e *Ear) add(note Note) {
	if len(e.notes) < mostNotes {
		e.notes = append(e.notes, note)
		return
	}
	quietest := &e.notes[0]
	for i := range e.notes {
		if e.notes[i].Gain < quietest.Gain {
			quietest = &e.notes[i]
		}
	}
	if note.Gain > quietest.Gain {
		*quietest = note
	}
}
