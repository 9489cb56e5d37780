package spacetime

import "math"

// A Link is a path of light between two places near a hole.
type Link struct {
	Delay             float64 // world time
	Leaving, Arriving Vec3    // its direction at each end
	// It goes round the hole by the angle Sweep. Seen from where it arrives, it comes from this Side of the hole.
	Sweep float64
	Side  Vec3
}

// Link finds the path of an order: 0 is the quickest, 1 goes the other way round the hole, and each two more add a
// whole turn. A rough one is good enough for a picture.
func (h *Hole) Link(from, to Vec3, order int, rough bool) Link {
	out, there := to.Sub(h.Centre).Unit(), from.Sub(h.Centre)
	side := from.Sub(to).Across(out)
	sweep := math.Atan2(side.Len(), there.Dot(out))
	if side = side.Unit().Across(out); side.Len() < 0.5 {
		side = out.Perpendicular()
	}
	if order%2 == 1 {
		side, sweep = side.Scale(-1), 2*math.Pi-sweep
	}
	sweep += 2 * math.Pi * float64(order/2)
	a := Aim(h.Height(to), h.Height(from), sweep, rough)
	sin, cos := math.Sincos(sweep)
	return Link{
		Delay: a.Delay * h.Radius, Sweep: sweep, Side: side,
		Arriving: out.Scale(-a.Out[0]).Plus(-a.Across[0], side),
		Leaving:  out.Scale(-a.Out[1]*cos+a.Across[1]*sin).Plus(-a.Out[1]*sin-a.Across[1]*cos, side),
	}
}

// An Arc is a path of light in its plane, in radii: its direction at its first and its last end, and its delay.
type Arc struct {
	Out, Across [2]float64
	Delay       float64
}

// potential is 1/b² for light that goes level at a height. It is highest at ½.
func potential(height float64) float64 { return height / ((1 + height) * (1 + height) * (1 + height)) }

// fall is potential(from) - potential(from + rise), with no cancelling.
func fall(from, rise float64) float64 {
	a, b := 1/(1+from), 1/(1+from+rise)
	return rise * a * b * (a + b - a*a - a*b - b*b)
}

// Aim finds the light between two heights that goes round the hole by an angle.
//
// Each such path is one or two legs that start where it is nearest to the potential's peak, and go away from that: from
// the peak itself, from one of its ends, or from where it turns.
func Aim(first, last, sweep float64, rough bool) Arc {
	const peak = 0.5
	ends := [2]float64{first, last}
	near := first
	if potential(last) > potential(first) {
		near = last
	}
	if (first < peak) != (last < peak) {
		near = peak
	}
	if max(math.Abs(first-peak), math.Abs(last-peak)) < 1e-9 {
		return Arc{Across: [2]float64{1, 1}, Delay: criticalB * sweep}
	}
	var arc Arc
	// try takes the path that starts at a height, which lies a rise short of near, at an angle from the upright.
	try := func(rise, sin, cos float64) float64 {
		start := near - rise
		b, turned := sin/math.Sqrt(potential(start)), 0.0
		arc.Delay = 0
		for i, end := range ends {
			climb := rise + (end - near)
			phi, delay := leg(start, climb, cos, b, rough)
			turned, arc.Delay = turned+phi, arc.Delay+delay
			if climb == 0 {
				arc.Out[i] = math.Copysign(cos, last-first)
			} else {
				arc.Out[i] = math.Copysign(math.Sqrt(max(cos*cos+b*b*fall(start, climb), 0)), climb*float64(2*i-1))
			}
			arc.Across[i] = b * math.Sqrt(potential(end))
		}
		arc.Delay += b * (sweep - turned) // Fermat: what is left of the angle costs so much, to first order
		if miss := math.Abs(turned - sweep); miss <= 1e-14*sweep || (rough && miss <= 1e-5*sweep) {
			return 0
		}
		return (turned - sweep) / (1 + turned)
	}
	slanted := func(angle float64) float64 { sin, cos := math.Sincos(angle); return try(0, sin, cos) }
	level := 1.0
	if near != peak {
		level = try(0, 1, 0)
	}
	if level >= 0 {
		slanted(Root(slanted, 0, -sweep, math.Pi/2, level))
		return arc
	}
	most := math.Log(near / peak)
	turning := func(x float64) float64 { return try(-near*math.Expm1(-most*x*x), 1, 0) }
	turning(Root(turning, 0, level, 1, 1))
	return arc
}

// leg integrates the angle and the delay of light that starts with the cosine to the upright, over ln height. Squaring the
// variable takes out the pole of a level start.
func leg(start, climb, cos, b float64, rough bool) (phi, delay float64) {
	if climb == 0 {
		return 0, 0
	}
	span, rule := math.Log1p(climb/start), fineRule
	if rough && math.Abs(span) < 6 {
		rule = roughRule
	}
	for _, n := range rule {
		rise := start * math.Expm1(span*n.place)
		if square := cos*cos + b*b*fall(start, rise); square > 0 {
			r, weight := 1+start+rise, n.weight/math.Sqrt(square)
			phi, delay = phi+weight*(start+rise)/(r*r), delay+weight*r
		}
	}
	return phi * b * math.Abs(span), delay * math.Abs(span)
}

type node struct{ place, weight float64 }

var fineRule, roughRule = tanhSinh(1.0/20, 3.2), tanhSinh(1.0/5, 2.3)

// tanhSinh is Takahasi and Mori's rule on [0, 1], for the square of its variable. It crowds towards both ends, and so copes
// with light that starts almost level.
func tanhSinh(step, reach float64) (rule []node) {
	for t := -reach; t <= reach; t += step {
		x := 1 / (1 + math.Exp(-math.Pi*math.Sinh(t)))
		rule = append(rule, node{x * x, 2 * x * step * math.Pi * math.Cosh(t) * x / (1 + math.Exp(math.Pi*math.Sinh(t)))})
	}
	return rule
}
