package film

import (
	"fmt"
	"math"

	"slowlight/runtime/physics/spacetime"
)

// MaxFrames is the most in a film.
const MaxFrames = 1_000_000

// Timing says when a film's frames are. With a Clock, its times are in metres.
type Timing struct {
	From, Until float64 // world times; the last frame is before Until
	Step        float64
	// Clock, if set, is the worldline by whose proper time the frames are a Step apart.
	Clock *spacetime.Worldline
}

// reading is the time, by which the frames are evenly spaced, at a world time.
func (t Timing) reading(worldTime float64) float64 {
	if t.Clock == nil {
		return worldTime
	}
	return t.Clock.At(worldTime).Tau
}

// Count is the number of frames.
func (t Timing) Count() (int, error) {
	const rounding = 1e-6 // of a step, so that a whole number of steps gets no frame at Until

	count := math.Ceil((t.reading(t.Until)-t.reading(t.From))/t.Step - rounding)
	if !(count >= 1 && count <= MaxFrames) {
		return 0, fmt.Errorf("that makes %.0f frames, and a film has from 1 to %d: "+
			"change its start, its end or its pace", max(count, 0), MaxFrames)
	}
	return int(count), nil
}

// At is the world time of a frame, from 0.
func (t Timing) At(frame int) float64 {
	reading := t.reading(t.From) + float64(frame)*t.Step
	if t.Clock == nil {
		return reading
	}
	return t.Clock.TimeAt(reading)
}
