package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A CasterIndex finds the bodies that may have stood in the way of light, and so cast a shadow. Fill it by Reset, Add
// and Build. Any number of goroutines may then search it.
type CasterIndex struct {
	tree sweep.Tree
	// sunAxes, unless zero, has as Z the direction of the only light that is asked about. The tree is then in ray
	// space, where a whole ray is one event: see rayThrough.
	sunAxes spacetime.Axes
	balls   []sunlitBall // under a sun, by each body's Ref
}

// Reset empties the index. Given the wave vector of a sun, it is only for that light and for inertial bodies, and is
// searched much faster. Given zero, it is for any.
func (c *CasterIndex) Reset(sunWave Vec4) {
	c.tree.Reset()
	c.sunAxes = spacetime.Axes{}
	if sunWave.T > 0 {
		c.sunAxes = spacetime.Facing(sunWave.S.Scale(-1))
	}
}

func (c *CasterIndex) isForSun() bool { return !c.sunAxes.Z.IsZero() }

// rayThrough names the sun's ray through an event: by its place across the light, and by its phase as the time.
func (c *CasterIndex) rayThrough(event Vec4) Vec4 {
	place := c.sunAxes.In(event.S)
	return Vec4{T: event.T - place.Z, S: Vec3{X: place.X, Y: place.Y}}
}

// Empty tells whether the index holds nothing.
func (c *CasterIndex) Empty() bool { return c.tree.IsEmpty() }

// Add takes a body in between two world times, if it casts shadows.
func (c *CasterIndex) Add(r Ref, b *Body, from, to float64) {
	const maxBoxes = 64 // for one body; the last of them holds all that is left of its path

	if !b.Is(Opaque) || b.Is(Clear|Hidden) {
		return
	}
	from = max(from, b.Born)
	to = min(to, b.Gone())
	if c.isForSun() {
		c.addInRaySpace(r, b, from, to)
		return
	}
	if c.addWholeOrbit(r, b, from, to) {
		return
	}

	_, inertial := b.Path.AsInertial()
	for t, count := from, 1; t < to; count++ {
		var box sweep.Box
		var shapeHalf Vec3
		if inertial {
			box, shapeHalf = b.centreBox(min(max(from, 0), to)) // any finite time will do
			box.From, box.To = from, to
		} else {
			box, shapeHalf = b.centreBox(t)
			if count == maxBoxes && box.To < to {
				box = b.centreBoxAtRest(t, to)
			}
		}
		t = box.To

		lead := b.Form.Radius * b.Path.At(box.At.T).U.T // its shape begins and ends at instants of its own
		box.Ref = r
		box.Half = box.Half.Add(shapeHalf)
		box.From -= lead
		box.To += lead
		c.tree.Add(box)
	}
}

// addWholeOrbit takes in a body as one box round its orbit. It fails unless the body goes all the way round.
func (c *CasterIndex) addWholeOrbit(r Ref, b *Body, from, to float64) bool {
	centre, radius, orbits := b.Path.AsOrbit()
	if !orbits || b.Path.Hole() != nil || !(from < to) {
		return false
	}
	u := b.Path.At(0).U
	if (to-from)*u.Beta().Len() < 2*math.Pi*radius {
		return false
	}
	reach := u.T * b.Form.Radius // in space, and in time: its shape is given at instants of its own
	c.tree.Add(sweep.Box{
		Ref:  r,
		From: from - reach,
		To:   to + reach,
		At:   Vec4{S: centre},
		Half: spacetime.Diagonal(radius + reach),
	})
	return true
}

// addInRaySpace takes in an inertial body. Its points differ from its centre by up to a radius in place and in phase,
// and over that phase its shadow moves on.
func (c *CasterIndex) addInRaySpace(r Ref, b *Body, from, to float64) {
	state, _ := b.Path.AsInertial()
	beta := c.rayThrough(state.U).Beta()
	c.tree.Add(sweep.Box{
		Ref:  r,
		From: from,
		To:   to,
		At:   c.rayThrough(state.Event),
		Beta: beta,
		Half: Vec3{X: 1 + math.Abs(beta.X), Y: 1 + math.Abs(beta.Y)}.Scale(b.Form.Radius),
	})
	c.balls = append(c.balls, make([]sunlitBall, max(int(r)+1-len(c.balls), 0))...)
	c.balls[r] = c.sunlitBallOf(&state, b.Form.Radius)
}

// centreBoxAtRest is one box at rest that holds the centre between two world times. It suits a body that goes to and
// fro.
func (b *Body) centreBoxAtRest(from, to float64) sweep.Box {
	const maxSteps = 2048 // from there on the centre is only known to be slower than light

	first, _ := b.centreBox(from)
	lo, hi := first.Centre(from), first.Centre(from)
	t := from
	for step := 0; t < to && step < maxSteps; step++ {
		box, _ := b.centreBox(t)
		t = min(box.To, to)
		atStart, atEnd := box.Centre(box.From), box.Centre(t)
		lo = lo.Min(atStart.Min(atEnd).Sub(box.Half))
		hi = hi.Max(atStart.Max(atEnd).Add(box.Half))
	}
	return sweep.Box{
		From: from,
		To:   to,
		At:   Vec4{T: from, S: lo.Add(hi).Scale(0.5)},
		Half: hi.Sub(lo).Scale(0.5).Add(spacetime.Diagonal(to - t)),
	}
}

// Build must follow the last Add. Searches are quickest near the event that it is given.
func (c *CasterIndex) Build(near Vec4) {
	if !c.Empty() {
		c.tree.Build(near.T - near.S.Dot(c.sunAxes.Z))
	}
}

// Search calls found, perhaps twice for one body, for all that may come within reach of the light that arrives at an
// event along a unit vector, over the last span of its way.
func (c *CasterIndex) Search(at Vec4, along Vec3, span, reach float64, found func(Ref)) {
	if c.Empty() {
		return
	}
	if c.isForSun() {
		ray := c.rayThrough(at)
		reach += rayRounding * (math.Abs(ray.T) + ray.S.Abs().Sum())
		c.tree.SearchFlatPoint(ray, reach, found)
		return
	}
	from, to := at.T-span-reach, at.T+reach
	query := sweep.Box{From: from, To: to, At: at, Beta: along, Half: spacetime.Diagonal(reach)}
	c.tree.Search(&query, func(box *sweep.Box) { found(box.Ref) })
}

// rayRounding is a share of a ray's coordinates.
const rayRounding = 1e-12
