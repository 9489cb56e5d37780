package objects

import "slowlight/runtime/physics/sim"

// A Sound is a noise that something makes in play. Package sound says what each is like.
type Sound uint8

// The sounds.
const (
	Silence Sound = iota
	Tick
	Shot
	Ping
	Knock
	Click
	Chime
	DoorOpens
	DoorShuts
	Explosion
	Fanfare
	Lament
	SoundCount
)

// largestShot is the radius, in metres, of the largest body that is sent with a Shot. People and trains leave quietly.
const largestShot = 0.5

// SoundOf is the sound that an event's object makes. What is hidden makes none, unless the player carries it.
func (st *Stage) SoundOf(s *sim.Sim, event *sim.Event) Sound {
	if event.Object == sim.Nobody {
		return Silence
	}
	if s.Body(event.Object).Is(sim.Hidden) && !s.RidesOn(event.Object, PlayerRef) {
		return Silence
	}

	switch event.Type {
	case sim.Emit:
		return Shot
	case sim.Spawn:
		if s.Body(event.Other).Form.Radius <= largestShot {
			return Shot
		}
	case sim.Detect:
		return Ping
	case sim.Collide:
		if event.Object < event.Other { // the other has an event too
			return Knock
		}
	case sim.React:
		return Knock
	case sim.Fire:
		if object := st.Object(event.Object); object != nil {
			return object.Kind().firingSound
		}
	}
	return Silence
}
