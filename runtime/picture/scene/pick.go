package scene

import (
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Pick is what lies under a pixel.
type Pick struct {
	Body    sim.Ref // Nobody for the sky
	Depth   float64
	Event   Vec4
	Doppler float64
	Light   spectrum.Spectrum
}

// pick notes the image if it lies under the picture's middle pixel.
func (w *worker) pick(im *Image) {
	x, y := w.Width/2, w.Height/2
	if b := im.Box; x < b.Left || x > b.Right || y < b.Top || y > b.Bottom || im.Body == sim.Nobody {
		return
	}
	ray := w.middleRay()
	if depth, ok := im.Hit(ray); ok {
		b := w.World.Body(im.Body)
		event := w.Observer.Event.Plus(depth, w.Path.At(ray))
		state := b.Path.Abreast(event)
		u := b.SurfaceU(state.U, state.Locate(event).S)
		w.picks = append(w.picks, Pick{im.Body, depth, event, w.ObserverRate.At(ray) / w.Rate(u).At(ray), b.Material.Light})
	}
}

func (o *Optics) middleRay() Ray { return o.Ray(float64(o.Width/2)+0.5, float64(o.Height/2)+0.5) }

// Middle is what lay in the middle of the last picture.
func (s *Scene) Middle() Pick {
	if len(s.picks) > 0 {
		return s.picks[0]
	}
	ray := s.middleRay()
	return Pick{Body: sim.Nobody, Depth: math.Inf(1), Doppler: s.ObserverRate.At(ray) / s.Rate(spacetime.AtRest).At(ray), Light: s.World.Sky.Light}
}

// Pick lists the bodies under a place in the picture, nearest first.
func (s *Scene) Pick(x, y float64) (picks []Pick) {
	// A picture of that one pixel, so that everything else is culled.
	whole := s.Optics
	s.Width, s.Height, s.middleX, s.middleY = 1, 1, s.middleX-x+0.5, s.middleY-y+0.5
	s.Images(func(int, *Image) {})
	s.Optics = whole
	for _, p := range s.picks {
		if p.Body != sim.Nobody && !slices.ContainsFunc(picks, func(nearer Pick) bool { return nearer.Body == p.Body }) {
			picks = append(picks, p)
		}
	}
	return picks
}
