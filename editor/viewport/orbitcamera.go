package viewport

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

const (
	// cameraFov is the Edit view's field of view, in degrees.
	cameraFov = 50
	// nearestDistance and farthestDistance bound a zoom, in metres: from an atom to a galaxy.
	nearestDistance, farthestDistance = 1e-9, 1e22
)

// An orbitCamera circles a point, and never rolls. It is no observer: moving it causes no aberration.
type orbitCamera struct {
	target   Vec3
	distance float64
	heading
	// followedPlace is where the object that it follows was in the last frame, or nil.
	followedPlace *Vec3
}

// A heading is the way that a camera looks, in degrees. With both 0 it looks along -z.
type heading struct{ yaw, pitch float64 }

func yawOf(direction Vec3) float64 { return math.Atan2(-direction.X, -direction.Z) * 180 / math.Pi }

// startingCamera looks from above and behind the player at what the player faces, or tracks. Where all of that is far
// away, it stands further back.
func startingCamera(level *objects.Level) orbitCamera {
	// These frame a room of everyday size. Lengths are in metres.
	const (
		targetAhead, targetBelow = 8, 1
		distance                 = 16
		yawAside, pitch          = 15, -26
		farScene                 = 24
	)
	// These take their place in a far scene, as shares of the way to its nearest object.
	const farTargetAhead, farDistance = 0.8, 1.7

	eye := level.Player.Position
	look, nearest := openingSight(level)
	c := orbitCamera{
		target:   eye.Plus(targetAhead, look).Add(Vec3{Y: -targetBelow}),
		distance: distance,
		heading:  heading{yaw: yawOf(look) + yawAside, pitch: pitch},
	}
	if nearest > farScene && !math.IsInf(nearest, 1) {
		c.target = eye.Plus(farTargetAhead*nearest, look)
		c.distance = farDistance * nearest
	}
	return c
}

// openingSight gives the way that the player looks at first, and how far it is to the tracked object or, with none, to
// the nearest. Riders are left out, since their positions are not the world's.
func openingSight(level *objects.Level) (look Vec3, nearest float64) {
	player := &level.Player
	nearest = math.Inf(1)
	for _, object := range level.Objects {
		placed := object.Base()
		if placed.On != "" {
			continue
		}
		offset := placed.Position.Sub(player.Position)
		if placed.ID == player.Track {
			return offset.Unit(), offset.Len()
		}
		if !objects.IsLink(object) {
			nearest = min(nearest, offset.Len()-placed.Size.Len()/2)
		}
	}
	return player.LookRest.Unit(), nearest
}

// cameraAt looks from an eye at the point that is some offset from it.
func cameraAt(eye, offset Vec3) orbitCamera {
	return orbitCamera{
		target:   eye.Add(offset),
		distance: offset.Len(),
		heading:  heading{yaw: yawOf(offset), pitch: math.Asin(offset.Unit().Y) * 180 / math.Pi},
	}
}

func (c *orbitCamera) axes() spacetime.Axes {
	return spacetime.Rotation(Vec3{X: c.pitch, Y: c.yaw})
}

func (c *orbitCamera) eye() Vec3 { return c.target.Plus(c.distance, c.axes().Z) }

// orbit circles the target by some degrees, as if the world were dragged to the right and down.
func (c *orbitCamera) orbit(right, down float64) {
	c.yaw -= right
	c.pitch = min(max(c.pitch-down, -90), 90)
}

// turn looks around from where the eye is.
func (c *orbitCamera) turn(right, down float64) {
	eye := c.eye()
	c.orbit(right, down)
	c.target = eye.Plus(-c.distance, c.axes().Z)
}

// slide moves along the camera's own axes, in shares of its distance.
func (c *orbitCamera) slide(shares Vec3) {
	axes := c.axes()
	c.target = c.target.Plus(c.distance, axes.Out(shares))
}

// zoom multiplies the distance. What lies at the target's depth on the ray with two slopes keeps its place in the
// picture.
func (c *orbitCamera) zoom(factor, slopeX, slopeY float64) {
	if distance := c.distance * factor; distance > nearestDistance && distance < farthestDistance {
		c.slide(Vec3{X: slopeX, Y: slopeY}.Scale(1 - factor))
		c.distance = distance
	}
}

// frame looks at the box between two corners.
func (c *orbitCamera) frame(low, high Vec3) {
	const (
		// The box's diagonal spans half the picture's height at 0.5. The rest is a margin.
		distancePerDiagonal = 0.65
		shortestDiagonal    = 1e-6 // in metres; a single point would leave the camera no distance
	)
	diagonal := max(high.Sub(low).Len(), shortestDiagonal)
	c.target = low.Add(high).Scale(0.5)
	c.distance = diagonal * distancePerDiagonal / math.Tan(cameraFov*math.Pi/360)
}

// An Axis is one of the world's.
type Axis int

const (
	AxisX Axis = iota
	AxisY
	AxisZ
)

// lookAlong looks from the positive end of an axis or, if it does so already, from the negative one.
func (c *orbitCamera) lookAlong(axis Axis) {
	var fromPositive, fromNegative heading
	switch axis {
	case AxisX:
		fromPositive, fromNegative = heading{yaw: 90}, heading{yaw: -90}
	case AxisY:
		fromPositive, fromNegative = heading{pitch: -90}, heading{pitch: 90}
	case AxisZ:
		fromPositive, fromNegative = heading{}, heading{yaw: 180}
	}

	if c.heading == fromPositive {
		c.heading = fromNegative
	} else {
		c.heading = fromPositive
	}
}

// follow brings an object's place to the middle of the picture the first time, and then moves as that moves.
func (c *orbitCamera) follow(place Vec3) {
	if c.followedPlace == nil {
		c.target = place
	} else {
		c.target = c.target.Add(place.Sub(*c.followedPlace))
	}
	c.followedPlace = &place
}

// nearestWorldDirection turns a direction of a camera that looks along -z by the whole quarter turns that are nearest
// to this camera's yaw.
func (c *orbitCamera) nearestWorldDirection(direction Vec3) Vec3 {
	turned := spacetime.Rotation(Vec3{Y: 90 * math.Round(c.yaw/90)})
	return turned.Out(direction)
}
