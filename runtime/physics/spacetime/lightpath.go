package spacetime

import "math"

// A LightPath is a path of light between two places near a hole.
type LightPath struct {
	Delay             float64 // world time
	Leaving, Arriving Vec3    // its direction at each end
	// It goes round the hole by the angle Sweep. Seen from where it arrives, it comes from this Side of the hole.
	Sweep float64
	Side  Vec3
}

// roughTolerance is the relative error of a rough path, which is good enough for a picture.
const roughTolerance = 1e-5

// LightPath finds the path of an order: 0 is the quickest, 1 goes the other way round the hole, and each two more add a
// whole turn. A rough one is good enough for a picture, and several times quicker to find.
func (h *Hole) LightPath(from, to Vec3, order int, rough bool) LightPath {
	// The path's plane is spanned by up, where it arrives, and side.
	up := to.Sub(h.Centre).Unit()
	side := from.Sub(to).Across(up)
	sweep := math.Atan2(side.Len(), from.Sub(h.Centre).Dot(up))
	side = side.Unit().Across(up)
	if inLine := side.Len() < 0.5; inLine { // side was nothing but rounding, and any plane will do
		side = up.Perpendicular()
	}

	if order%2 == 1 {
		side = side.Scale(-1)
		sweep = 2*math.Pi - sweep
	}
	sweep += 2 * math.Pi * float64(order/2)

	// The arc runs back from where the light arrives, so its directions are reversed.
	arc := ArcBetween(h.Height(to), h.Height(from), sweep, rough)
	sin, cos := math.Sincos(sweep)
	leavingUp := -arc.Radial[1]*cos + arc.Tangential[1]*sin
	leavingSide := -arc.Radial[1]*sin - arc.Tangential[1]*cos
	return LightPath{
		Delay:    arc.Delay * h.Radius,
		Leaving:  up.Scale(leavingUp).Plus(leavingSide, side),
		Arriving: up.Scale(-arc.Radial[0]).Plus(-arc.Tangential[0], side),
		Sweep:    sweep,
		Side:     side,
	}
}

// An Arc is a path of light in its plane, in radii: the parts of its direction at its first and its last end, and its
// delay.
type Arc struct {
	Radial, Tangential [2]float64
	Delay              float64
}

// potential is 1/b² for light that goes level at a height, with b its impact parameter. It peaks at the photon sphere.
func potential(height float64) float64 { return height / ((1 + height) * (1 + height) * (1 + height)) }

// potentialDrop is potential(height) - potential(height + rise), in a form that cancels no digits.
func potentialDrop(height, rise float64) float64 {
	a := 1 / (1 + height)
	b := 1 / (1 + height + rise)
	return rise * a * b * (a + b - a*a - a*b - b*b)
}

// ArcBetween finds the light between two heights that goes round the hole by an angle.
//
// Each such path is one or two branches that start where it is nearest to the potential's peak, and lead away from
// that: from the peak itself, from one of its ends, or from where it turns. The further round it is to go, the more
// slanted it starts; and once it starts level, the nearer to the peak it turns.
func ArcBetween(first, last, sweep float64, rough bool) Arc {
	const onPhotonSphere = 1e-9 // ends that are this near it are joined along it

	if max(math.Abs(first-photonSphereHeight), math.Abs(last-photonSphereHeight)) < onPhotonSphere {
		return Arc{Tangential: [2]float64{1, 1}, Delay: criticalImpact * sweep}
	}

	search := arcSearch{ends: [2]float64{first, last}, nearest: first, sweep: sweep, rough: rough}
	if potential(last) > potential(first) {
		search.nearest = last
	}
	if (first < photonSphereHeight) != (last < photonSphereHeight) {
		search.nearest = photonSphereHeight
	}

	levelMiss := 1.0 // light that is level at the peak goes round for ever
	if search.nearest != photonSphereHeight {
		levelMiss = search.try(search.nearest, 0, 1, 0)
	}

	if levelMiss >= 0 {
		trySlant := func(angle float64) float64 {
			sin, cos := math.Sincos(angle)
			return search.try(search.nearest, 0, sin, cos)
		}
		trySlant(Root(trySlant, 0, -sweep, math.Pi/2, levelMiss))
		return search.arc
	}

	// The turning point goes from the nearer end, at x = 0, to the peak, at 1. Squaring x makes the miss smooth at 0.
	logRange := math.Log(search.nearest / photonSphereHeight)
	tryTurn := func(x float64) float64 {
		exponent := -logRange * x * x
		return search.try(search.nearest*math.Exp(exponent), -search.nearest*math.Expm1(exponent), 1, 0)
	}
	tryTurn(Root(tryTurn, 0, levelMiss, 1, 1))
	return search.arc
}

// An arcSearch is the work of ArcBetween.
type arcSearch struct {
	ends    [2]float64 // heights
	nearest float64    // of all the heights between them, the one that is nearest to the potential's peak
	sweep   float64
	rough   bool
	arc     Arc // the last one that was tried
}

// try follows light to both ends from the height start, where its angle to the upright has a sine and a cosine. That
// height is nearest - depth; both are given, since either may be too small to be found from the other. It returns how
// much too far round the light goes, squashed so as never to pass 1; or exactly 0 if it is near enough.
func (s *arcSearch) try(start, depth, sin, cos float64) (miss float64) {
	const fineTolerance = 1e-14 // of the sweep: the rounding of the quadrature's sum

	impact := sin / math.Sqrt(potential(start))
	swept, delay := 0.0, 0.0
	for i, end := range s.ends {
		climb := depth + (end - s.nearest)
		branchSweep, branchDelay := integrateBranch(start, climb, cos, impact, s.rough)
		swept += branchSweep
		delay += branchDelay

		s.arc.Tangential[i] = impact * math.Sqrt(potential(end))
		if climb == 0 {
			s.arc.Radial[i] = math.Copysign(cos, s.ends[1]-s.ends[0])
			continue
		}
		radial := math.Sqrt(max(cos*cos+impact*impact*potentialDrop(start, climb), 0))
		s.arc.Radial[i] = math.Copysign(radial, climb)
		if i == 0 { // the arc runs along its first branch backwards
			s.arc.Radial[i] = -s.arc.Radial[i]
		}
	}
	// By Fermat's principle, what is left of the angle costs b for each radian, to first order.
	s.arc.Delay = delay + impact*(s.sweep-swept)

	excess := math.Abs(swept - s.sweep)
	if excess <= fineTolerance*s.sweep || (s.rough && excess <= roughTolerance*s.sweep) {
		return 0
	}
	return (swept - s.sweep) / (1 + swept)
}

// integrateBranch gives the angle and the delay of light that starts at a height, with the cosine of its angle to the
// upright and its impact parameter b, until it has climbed so far. With V the potential, dφ = b dr/(r²√(1 - b²V)) and
// dt = r dr/((r - 1)√(1 - b²V)). The integral is over the logarithm of the height.
func integrateBranch(start, climb, cos, impact float64, rough bool) (sweep, delay float64) {
	const maxRoughSpan = 6 // e-foldings of the height; over more, the rough rule has too few nodes

	if climb == 0 {
		return 0, 0
	}
	span := math.Log1p(climb / start)
	rule := fineRule
	if rough && math.Abs(span) < maxRoughSpan {
		rule = roughRule
	}

	for _, node := range rule {
		rise := start * math.Expm1(span*node.place)
		radialSquared := cos*cos + impact*impact*potentialDrop(start, rise)
		if radialSquared > 0 {
			r := 1 + start + rise
			weight := node.weight / math.Sqrt(radialSquared)
			sweep += weight * (start + rise) / (r * r)
			delay += weight * r
		}
	}
	return sweep * impact * math.Abs(span), delay * math.Abs(span)
}

// A quadratureNode is one term of a rule for integrals over [0, 1].
type quadratureNode struct{ place, weight float64 }

// The rules' steps and ranges are those for a path that is good to rounding, and for a rough one.
var (
	fineRule  = tanhSinh(1.0/20, 3.2)
	roughRule = tanhSinh(1.0/5, 2.3)
)

// tanhSinh is Takahasi and Mori's rule (1974), with nodes a step apart from -limit to limit, for the square of its
// variable. Its nodes crowd towards both ends, and the square takes out the pole of light that starts level.
func tanhSinh(step, limit float64) (rule []quadratureNode) {
	for t := -limit; t <= limit; t += step {
		exponent := math.Pi * math.Sinh(t)
		x := 1 / (1 + math.Exp(-exponent))
		// d(x²) = 2x dx, with dx = π cosh t · x(1 - x) dt, and 1 - x in a form that cancels no digits.
		weight := 2 * x * step * math.Pi * math.Cosh(t) * x / (1 + math.Exp(exponent))
		rule = append(rule, quadratureNode{place: x * x, weight: weight})
	}
	return rule
}
