package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// centreBox bounds the body's centre from world time now on, for as long as one box can. shapeHalf is how far the
// shape reaches beyond that box.
func (b *Body) centreBox(now float64) (box sweep.Box, shapeHalf Vec3) {
	// A ball will probably be turned before long, and the longer it has not been, the longer it will not. So its box
	// lasts for as long as it has coasted, but for no less than the time in which light goes so many of its radii.
	const minBallRadii = 24

	piece, pieceEnd := b.Path.PieceAt(now)
	start, u := piece.Motion(now)
	end := min(pieceEnd, now+piece.MaxStep(now), b.Gone())
	if now < b.Ends {
		end = min(end, b.Ends)
	}
	if b.Is(Ball) {
		coasted := math.Abs(now - max(piece.From, 0))
		end = min(end, now+max(minBallRadii*b.Form.Radius, coasted))
	}
	end = max(end, math.Nextafter(now, forever))
	box = sweep.Box{From: now, To: end, At: start, Beta: u.Beta()}

	if state, inertial := b.Path.AsInertial(); inertial {
		if u.S.IsZero() && !b.IsTurned(&state) {
			return box, b.Form.HalfBounds()
		}
		return box, spacetime.Diagonal(b.Form.Radius)
	}

	if piece.Curve != nil {
		// The box follows the chord. A parabola strays furthest at its middle; twice that allows for higher terms.
		last, _ := piece.Motion(end)
		middle, _ := piece.Motion((now + end) / 2)
		box.Beta = last.Sub(start).Beta()
		box.Half = spacetime.Diagonal(2 * middle.S.Sub(box.Centre(middle.T)).Len())
	}

	// Round a bend, the shape's far end leads or trails the centre by up to 2γR of world time (see
	// Worldline.PiecesAround), in which the two can part at up to 2c.
	gamma := max(u.T, b.gammaAt(math.Nextafter(now, -forever)))
	if end < forever {
		gamma = max(gamma, b.gammaAt(end))
	}
	lead := 2 * gamma * b.Form.Radius
	if b.isSpreading(now, end) { // an old version parts from the centre likewise, for as long as it lingers
		lead = max(lead, b.linger)
	}
	return box, spacetime.Diagonal(b.Form.Radius + 2*lead)
}

func (b *Body) gammaAt(t float64) float64 {
	piece, _ := b.Path.PieceAt(t)
	_, u := piece.Motion(t)
	return u.T
}
