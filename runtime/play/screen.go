package play

import (
	"math"
	"slices"
	"time"

	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

// A Screen turns views into frames, one after another. It eases the exposure, and smooths edges: those of a picture
// that stays the same by adding samples to it, and those of a moving one where there is time to draw it several times.
type Screen struct {
	// Flashes shows fast flashing as it is. Otherwise Calming tells that pictures are being blended, to hide that.
	Flashes, Calming bool

	meter     flashMeter
	scenes    [scene.MaxViews]scene.Scene
	pointers  [scene.MaxViews]*scene.Scene
	views     []scene.View
	exposures [2]float64
	easing    bool
	elapsed   float64
	sample    int
	quick     int // a score of how quick recent frames were
	smooth    bool
	base      raster.Frame // with the callbacks, which are made once
}

const (
	stillSamples  = 12
	movingSamples = 4
	adaptTime     = 0.35 // seconds
)

// Forget makes the next frame start afresh.
func (s *Screen) Forget() { s.views, s.exposures = nil, [2]float64{} }

// Move makes the next frame one of a moving picture, even if its views are the same.
func (s *Screen) Move() { s.views = s.views[:0] }

// Settled tells whether the same views would add nothing to the picture.
func (s *Screen) Settled() bool { return s.sample >= stillSamples }

// Frame shows each view of its world, or of the last, some seconds after the last frame.
func (s *Screen) Frame(worlds []*world.World, views []scene.View, elapsed float64) raster.Frame {
	s.sample++
	if s.easing || !slices.Equal(views, s.views) || worlds[0] != s.scenes[0].World {
		s.sample, s.views = 0, append(s.views[:0], views...)
	}
	s.elapsed, s.easing = elapsed, false
	calmed := s.Calming
	s.Calming = !s.Flashes && s.sample == 0 && s.meter.flashing(min(s.scenes[0].Brightness*s.exposures[0], 1), elapsed)
	for i, v := range views {
		s.scenes[i].Set(worlds[min(i, len(worlds)-1)], v)
		s.pointers[i] = &s.scenes[i]
	}
	if s.base.Expose == nil {
		s.base = raster.Frame{Expose: s.expose, Took: s.took}
	}
	frame := raster.Frame{Scenes: s.pointers[:len(views)], Expose: s.base.Expose}
	switch {
	case s.Calming:
		const blendTime = 0.6 // seconds: at three flashes a second it leaves an eleventh
		if frame.Samples = 1; calmed {
			frame.Linger = math.Exp(-elapsed / blendTime)
		}
	case s.sample == 1 && s.smooth && !calmed:
		s.sample = movingSamples + 1 // go on from the last moving frame, which is this same picture
		fallthrough
	case s.sample > 0:
		frame.Samples, frame.Earlier = 1, s.sample-1
	case s.smooth:
		frame.Samples, frame.Took = movingSamples, s.base.Took
	default:
		frame.Took = s.base.Took
	}
	return frame
}

// took smooths moving pictures once a good run of frames has left time for it, and stops when a few have not.
func (s *Screen) took(span time.Duration) {
	const evidence, quick, slow = 60, time.Millisecond, 9 * time.Millisecond
	if (s.smooth && span < slow) || span < quick {
		s.quick = min(s.quick+1, evidence)
	} else {
		s.quick = max(s.quick-evidence/4, 0)
	}
	s.smooth = s.quick == evidence || (s.smooth && s.quick > 0)
}

func (s *Screen) expose(i int, suited float64) float64 {
	now := &s.exposures[i]
	if s.sample > 0 {
		return *now
	}
	lack := math.Log(suited / *now)
	if *now == 0 || math.Abs(lack) < 0.01 {
		*now = suited
		return suited
	}
	// However fast the light changes, the picture is never more than a few times too bright or too dark.
	const mostLag = 1.2
	*now, s.easing = suited/math.Exp(min(max(lack*math.Exp(-s.elapsed/adaptTime), -mostLag), mostLag)), true
	return *now
}
