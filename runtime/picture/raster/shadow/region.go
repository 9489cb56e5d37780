package shadow

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A region bounds the events that a part of an image shows, by a parallelepiped in spacetime: each is the centre, plus
// from -1 to 1 times each edge.
type region struct {
	centre vec4
	edges  [4]vec4
	radius float64 // bounds an event's time from the centre and its distance, added together
	isFlat bool    // it lies on a plane, and its first two edges go up and across the picture

	// latest is a world time after which it shows nothing, however far its bounds reach. It may be infinite.
	latest float64

	mayBeSeen bool // false if its rays are sure to miss the image

	cell   cell
	depths depthRange
	pixel  float64 // the least width of one, in metres

	// The last answer of window, since a body's solids are asked about in a row.
	windowBody *sim.Body
	lastWindow scene.TimeWindow
}

// set bounds what a rectangle of the picture shows of an image. It takes the rectangle's middle and half its size.
func (r *region) set(o *scene.Optics, im *tessellate.Image, middle, half point) {
	const leastOfFar = 20 // where the near depth is 0, a pixel is taken at this fraction of the far one
	r.cell.Cell = tessellate.NewCell(o, middle, half)
	c := &r.cell
	r.depths, r.mayBeSeen = c.depths(im)
	r.windowBody = nil
	r.latest = math.Inf(1)
	if o.Delayed() {
		r.latest = o.Observer.Event.T
	}
	near, far := r.depths.near, r.depths.far
	r.pixel = (near + far/leastOfFar) * im.Along(c.Middle).Mul(im.Solid.Half).Len() / o.Focal

	// The cell's rays through the world, for each unit of depth: the middle one, and from there to two sides.
	along := o.Path.At(c.Middle)
	right := o.Path.X.Plus(c.PerX, o.Path.Excess).Scale(c.HalfX)
	up := o.Path.Y.Plus(c.PerY, o.Path.Excess).Scale(c.HalfY)

	plane, isFlat := c.face(im)
	r.isFlat = isFlat
	if !isFlat {
		r.centre = o.Observer.Event.Plus((near+far)/2, along)
		r.edges = [4]vec4{
			along.Scale((far - near) / 2),
			right.Scale(far),
			up.Scale(far),
			o.Path.Excess.Scale(far * c.Sag),
		}
		r.setRadius()
		return
	}

	// What lies on one plane lies between its corners, but for the sag of Excess.
	landing := func(x, y float64) vec4 {
		depth := plane.distance / im.Along(c.Ray(vec3{X: x, Y: y})).Dot(plane.towards)
		return along.Plus(x, right).Plus(y, up).Scale(depth)
	}
	lowLeft, lowRight := landing(-1, -1), landing(1, -1)
	highLeft, highRight := landing(-1, 1), landing(1, 1)
	sagInPlane := o.Path.Excess.Plus(-im.Excess.Dot(plane.towards)/im.Along(c.Middle).Dot(plane.towards), along)

	r.centre = o.Observer.Event.Add(lowLeft.Add(lowRight).Add(highLeft).Add(highRight).Scale(0.25))
	r.edges = [4]vec4{
		highLeft.Sub(lowLeft.Add(lowRight)).Add(highRight).Scale(0.25), // up
		lowRight.Sub(lowLeft).Sub(highLeft).Add(highRight).Scale(0.25), // across
		lowLeft.Sub(lowRight).Sub(highLeft).Add(highRight).Scale(0.25), // how far it is from a parallelogram
		sagInPlane.Scale(2 * far * c.Sag),
	}
	r.setRadius()
}

// setToHull makes it hold all of a steady image's solid, whatever the picture shows of that, but for its very skin: so
// a ground that the solid stands on is not taken for a caster.
func (r *region) setToHull(eye vec4, im *tessellate.Image, c *chart) {
	const withoutSkin = 1 - 1e-4
	half := im.Solid.Half.Scale(withoutSkin)
	if im.Solid.Primitive == shape.Plate {
		half.Z = 0
	}
	eyeRest := im.Eye.Mul(im.Solid.Half)
	*r = region{
		latest: math.Inf(1),
		centre: eye.Plus(-eyeRest.X, c.x).Plus(-eyeRest.Y, c.y).Plus(-eyeRest.Z, c.z).Plus(-eyeRest.Len(), c.t),
		edges:  [4]vec4{c.x.Scale(half.X), c.y.Scale(half.Y), c.z.Scale(half.Z), c.t.Scale(im.Solid.Radius())},
	}
	r.setRadius()
}

func (r *region) setRadius() {
	r.radius = 0
	for i := range r.edges {
		r.radius += math.Abs(r.edges[i].T) + r.edges[i].S.Len()
	}
}

// facesAway tells whether all that the region shows of a curved solid faces away from light that travels one way in
// unit space. It may be false where that is so.
func (r *region) facesAway(im *tessellate.Image, travel vec3) bool {
	primitive := im.Solid.Primitive
	if im.TimeSlice != nil || primitive.Contains(im.Eye) {
		return false
	}

	// At a point p of the curved surface, the normal's product with the light's direction is weights·p + constant.
	weights, constant := travel, 0.0
	seesLitBase := im.Eye.Y < -1 && travel.Y > 0
	seesLitTop := im.Eye.Y > 1 && travel.Y < 0
	switch {
	case primitive == shape.Sphere:
	case primitive == shape.Cylinder && !seesLitBase && !seesLitTop:
		weights.Y = 0
	case primitive == shape.Cone && !seesLitBase: // the gradient of x² + z² - (1 - y)²/4
		constant = travel.Y / 4
		weights.Y = -constant
	default:
		return false
	}

	slowest, _ := r.cell.advance(&im.Pose, weights)
	return weights.Dot(im.Eye)+constant+fast.Min(slowest*r.depths.near, slowest*r.depths.far) >= 0
}

// window is when a body can be in the way of light that reaches the region: just when it is seen from there. It is
// empty if From is not before To.
func (r *region) window(body *sim.Body) scene.TimeWindow {
	if body == r.windowBody {
		return r.lastWindow
	}
	centre := seenBefore(body.Path, r.centre, r.latest)
	tilt := 2 * centre.U.T * body.Form.Radius // by which the centre's time may differ from that of the surface
	margin := vec4{T: r.radius + tilt}
	r.windowBody = body
	r.lastWindow = scene.TimeWindow{
		From:   max(seenBefore(body.Path, r.centre.Sub(margin), r.latest-tilt).Event.T, body.Born),
		Centre: centre.Event.T,
		To:     min(seenBefore(body.Path, r.centre.Add(margin), r.latest+tilt).Event.T, body.Gone()),
	}
	return r.lastWindow
}

// seenBefore is the state that is seen from an event, or that at world time latest if this is earlier. A worldline that
// loops is then not worked out for a future that no picture shows.
func seenBefore(path *spacetime.Worldline, eye vec4, latest float64) spacetime.State {
	if eye.T > latest {
		if last := path.At(latest); spacetime.Reaches(last.Event, eye) {
			return last
		}
	}
	return path.Seen(eye)
}
