package scene

import (
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// Stars calls visit for each star in the picture, with its place in pixels, its Doppler factor, and the share of a
// pixel that it fills. Aberration shrinks a solid angle by D², so a star's flux goes as D², not D⁴.
func (s *Scene) Stars(visit func(star *surface.Star, x, y, d, share float64)) {
	blue := 1.0
	show := func(star *surface.Star, towards Vec3, magnified float64) {
		back := Vec4{T: -1, S: towards}
		c := s.camera(back.T, back.S)
		x, y := s.Pixel(c.X/c.Z, c.Y/c.Z)
		if c.Z <= 0 || x < -2 || y < -2 || x > float64(s.Width+2) || y > float64(s.Height+2) {
			return
		}
		// A pixel's solid angle is cos³θ/focal², and c's length is the Doppler factor of the camera's frame.
		share := magnified * star.SolidAngle * s.Focal * s.Focal * c.Len() / (c.Z * c.Z * c.Z)
		visit(star, x, y, blue*spacetime.Doppler(back, spacetime.AtRest, s.Observer.U), share)
	}
	for i := range s.Sky.Stars {
		if star := &s.Sky.Stars[i]; s.Lens == nil {
			show(star, star.Towards, 1)
		} else {
			blue = 1 / s.Lens.Lapse
			s.Lens.far(star.Towards, func(towards Vec3, magnified float64) { show(star, towards, magnified) })
		}
	}
}

// StarWeight spreads a star over three pixels each way, by a quadratic B-spline, whose weights add up to 1.
func StarWeight(offset float64) float64 {
	offset = max(offset, -offset)
	if offset < 0.5 {
		return 0.75 - offset*offset
	}
	rest := max(1.5-offset, 0)
	return rest * rest / 2
}
