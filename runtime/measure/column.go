package measure

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Quantity is a number that a body has at each moment, in a frame.
type Quantity func(w *world.World, b *sim.Body, s spacetime.State, frame spacetime.Vec4) float64

func coordinate(axis int) Quantity {
	return func(_ *world.World, _ *sim.Body, s spacetime.State, frame spacetime.Vec4) float64 {
		return frame.RestFromWorld(s.Event).S.Array()[axis]
	}
}

func velocity(axis int) Quantity {
	return func(w *world.World, _ *sim.Body, s spacetime.State, frame spacetime.Vec4) float64 {
		return w.Level.C * frame.RestFromWorld(s.U).Beta().Array()[axis]
	}
}

// Quantities holds each by its name.
var Quantities = map[string]Quantity{
	"x": coordinate(0), "y": coordinate(1), "z": coordinate(2), "vx": velocity(0), "vy": velocity(1), "vz": velocity(2),
	"proper_time": func(w *world.World, _ *sim.Body, s spacetime.State, _ spacetime.Vec4) float64 {
		return w.Seconds(s.Tau)
	},
	"speed": func(w *world.World, _ *sim.Body, s spacetime.State, frame spacetime.Vec4) float64 {
		return w.Level.C * frame.RestFromWorld(s.U).Beta().Len()
	},
	"gamma": func(_ *world.World, _ *sim.Body, s spacetime.State, frame spacetime.Vec4) float64 {
		return frame.Dot(s.U)
	},
	// The factor with which the player, at that world time, sees it.
	"doppler": func(w *world.World, b *sim.Body, s spacetime.State, _ spacetime.Vec4) float64 {
		_, _, doppler := Sighting(b, w.Body(objects.PlayerRef).Path.At(s.Event.T))
		return doppler
	},
	// And how many degrees from where they look.
	"angle": func(w *world.World, b *sim.Body, s spacetime.State, _ spacetime.Vec4) float64 {
		eye := w.Body(objects.PlayerRef).Path.At(s.Event.T)
		_, k, _ := Sighting(b, eye)
		return Angle(eye.U.RestFromWorld(k).S.Scale(-1), w.LookDirection(eye.Tau))
	},
	"mass": func(_ *world.World, b *sim.Body, s spacetime.State, _ spacetime.Vec4) float64 {
		return b.MassAt(s.Event.T)
	},
	"length": func(_ *world.World, b *sim.Body, s spacetime.State, frame spacetime.Vec4) float64 {
		along := frame.RestFromWorld(s.U).S
		if along.Len() < 1e-14 {
			along = spacetime.Axis(0)
		}
		return Length(b, Instant{frame, s.Event.Dot(frame)}, along.Unit())
	},
}

// Units holds the unit of each quantity, of a body or an event, that has one.
var Units = map[string]string{
	"x": "m", "y": "m", "z": "m", "length": "m", "vx": "m/s", "vy": "m/s", "vz": "m/s", "speed": "m/s",
	"t": "s", "proper_time": "s", "mass": "kg", "angle": "°", "wavelength": "nm",
}

var eventQuantities = map[string]func(*Event) float64{
	"t": func(e *Event) float64 { return e.T }, "x": func(e *Event) float64 { return e.Position[0] },
	"y": func(e *Event) float64 { return e.Position[1] }, "z": func(e *Event) float64 { return e.Position[2] },
	"proper_time": func(e *Event) float64 { return e.ProperTime }, "wavelength": func(e *Event) float64 { return e.Wavelength },
}

var eventTypes = []string{"spawn", "absorb", "decay", "emit", "reflect", "detect", "lose", "signal", "fire", "collide"}

// Column is one named result of a run that ended at world time until:
//
//	verdict
//	ID:QUANTITY           at the end
//	ID:TYPE:count         of the object's events of that type
//	ID:TYPE[:N]:QUANTITY  of the first of them, or the Nth
//
// TYPE=OTHER takes only the events with that other object. It is nil if the object no longer exists or the event did not happen.
func Column(w *world.World, report Report, until float64, frame spacetime.Vec4, name string) (any, error) {
	parts := strings.Split(name, ":")
	for len(parts) > 2 && w.Ref(parts[0]) == sim.Nobody && !strings.Contains(parts[0], "/") { // an id may hold a colon
		parts = append([]string{parts[0] + ":" + parts[1]}, parts[2:]...)
	}
	if name == "verdict" {
		return report.Verdict, nil
	} else if len(parts) < 2 || len(parts) > 4 {
		return nil, fmt.Errorf("%q is not a column: write ID:QUANTITY or ID:EVENT:QUANTITY, as in twin:proper_time or eye:detect:wavelength", name)
	}
	r, err := w.Find(parts[0])
	if err != nil {
		return nil, err
	}
	b, last, nothing := w.Body(r), parts[len(parts)-1], (*float64)(nil)
	if len(parts) == 2 {
		quantity := Quantities[last]
		if quantity == nil {
			return nil, fmt.Errorf("%q is not a quantity of an object; %s", last, objects.Suggest(last, slices.Sorted(maps.Keys(Quantities))))
		} else if err := w.RequireFlat("a length"); last == "length" && err != nil {
			return nil, err
		} else if !b.Exists(until) {
			return nothing, nil
		}
		return quantity(w, b, b.Path.At(until), frame) + 0, nil
	}
	var other string
	if parts[1], other, _ = strings.Cut(parts[1], "="); !slices.Contains(eventTypes, parts[1]) {
		return nil, fmt.Errorf("%q is not a type of event; %s", parts[1], objects.Suggest(parts[1], eventTypes))
	}
	events := slices.DeleteFunc(slices.Clone(report.Events), func(e Event) bool {
		return e.Object != b.ID || string(e.Type) != parts[1] || (other != "" && e.Other != other)
	})
	n, quantity := 1, eventQuantities[last]
	if len(parts) == 4 {
		if n, err = strconv.Atoi(parts[2]); err != nil || n < 1 {
			return nil, fmt.Errorf("%q is not an event's number: count from 1", parts[2])
		}
	}
	switch {
	case last == "count":
		return len(events), nil
	case quantity == nil:
		return nil, fmt.Errorf("%q is not a quantity of an event; %s", last, objects.Suggest(last, append(slices.Sorted(maps.Keys(eventQuantities)), "count")))
	case n > len(events):
		return nothing, nil
	}
	return quantity(&events[n-1]), nil
}

// Angle is that between two vectors, in degrees.
func Angle(a, b spacetime.Vec3) float64 {
	return math.Atan2(a.Cross(b).Len(), a.Dot(b)) * 180 / math.Pi
}

var readingParts = regexp.MustCompile(`^(.*?:\w+)(?: in (.+?))?(?: at (-?[\d.]+))?$`)

// Reading is a number of a world that is settled to its end. It is written as a Column, then perhaps "in FRAME", and then
// perhaps "at SECONDS" of world time.
func Reading(w *world.World, text string) (float64, error) {
	parts := readingParts.FindStringSubmatch(text)
	if parts == nil {
		return 0, fmt.Errorf("[%s] is not a reading: write one as in [twin:proper_time], [eye:detect:2:t in ship] or [lamp:doppler at 3]", text)
	}
	frame, err := Frame(w, parts[2])
	if err != nil {
		return 0, err
	}
	until := w.Metres(w.Level.Duration)
	if seconds, err := strconv.ParseFloat(parts[3], 64); err == nil {
		until = min(until, w.Metres(seconds))
	}
	switch cell, err := Column(w, Run(w, until, frame), until, frame, parts[1]); x := cell.(type) {
	case float64:
		return x, nil
	case int:
		return float64(x), nil
	default:
		return 0, cmp.Or(err, fmt.Errorf("[%s] does not happen in the run", text))
	}
}
