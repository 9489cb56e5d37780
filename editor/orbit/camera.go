// Package orbit is the camera of the Edit view, which the desktop's window and the web page share. Start at Camera.
package orbit

import (
	"image"
	"math"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// How fast the camera answers the pointer.
const (
	DegreesPerPoint = 0.3
	ZoomPerNotch    = 0.85
)

const (
	// cameraFov is the Edit view's field of view, in degrees.
	cameraFov = 50
	// flatSetBack is how many times as far off the eye of a flat view stands. Its field of view is as much narrower,
	// and its lines of sight are then parallel to within a fifth of a degree.
	flatSetBack = 250
	// nearestDistance and farthestDistance bound a zoom, in metres: from an atom to a galaxy.
	nearestDistance, farthestDistance = 1e-9, 1e22
)

// A Camera circles a point, and never rolls. It is no observer: moving it causes no aberration.
type Camera struct {
	Target   Vec3
	Distance float64
	heading
	// flat leaves out perspective, as a plan does, until the camera is turned.
	flat   bool
	before heading // the last that was not flat
	// followedPlace is where the object that it follows was in the last frame, or nil.
	followedPlace *Vec3
}

// A heading is the way that a camera looks, in degrees. With both 0 it looks along -z.
type heading struct{ yaw, pitch float64 }

func yawOf(direction Vec3) float64 { return math.Atan2(-direction.X, -direction.Z) * 180 / math.Pi }

// ForLevel looks from above and behind the player at what the player faces, or tracks. Where all of that is far
// away, it stands further back.
func ForLevel(level *objects.Level) Camera {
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
	c := Camera{
		Target:   eye.Plus(targetAhead, look).Add(Vec3{Y: -targetBelow}),
		Distance: distance,
		heading:  heading{yaw: yawOf(look) + yawAside, pitch: pitch},
	}
	if nearest > farScene && !math.IsInf(nearest, 1) {
		c.Target = eye.Plus(farTargetAhead*nearest, look)
		c.Distance = farDistance * nearest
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
func cameraAt(eye, offset Vec3) Camera {
	return Camera{
		Target:   eye.Add(offset),
		Distance: offset.Len(),
		heading:  heading{yaw: yawOf(offset), pitch: math.Asin(offset.Unit().Y) * 180 / math.Pi},
	}
}

func (c *Camera) axes() spacetime.Axes {
	return spacetime.Rotation(Vec3{X: c.pitch, Y: c.yaw})
}

// Eye is where the camera is.
func (c *Camera) Eye() Vec3 { return c.Target.Plus(c.Distance, c.axes().Z) }

// setBack is how many times as far as Eye the picture is drawn from.
func (c *Camera) setBack() float64 {
	if c.flat {
		return flatSetBack
	}
	return 1
}

// SetBack is how far behind Eye the picture is drawn from, in metres.
func (c *Camera) SetBack() float64 { return (c.setBack() - 1) * c.Distance }

// Pan moves the picture by the slopes of a ray of it.
func (c *Camera) Pan(slopeX, slopeY float64) { c.Slide(Vec3{X: slopeX, Y: slopeY}.Scale(c.setBack())) }

// Orbit circles the target by some degrees, as if the world were dragged to the right and down.
func (c *Camera) Orbit(right, down float64) {
	c.flat = false
	c.yaw -= right
	c.pitch = min(max(c.pitch-down, -90), 90)
}

// Turn looks around from where the eye is.
func (c *Camera) Turn(right, down float64) {
	eye := c.Eye()
	c.Orbit(right, down)
	c.Target = eye.Plus(-c.Distance, c.axes().Z)
}

// Slide moves along the camera's own axes, in shares of its distance.
func (c *Camera) Slide(shares Vec3) {
	axes := c.axes()
	c.Target = c.Target.Plus(c.Distance, axes.Out(shares))
}

// Zoom multiplies the distance. What lies at the target's depth on the ray with two slopes keeps its place in the
// picture.
func (c *Camera) Zoom(factor, slopeX, slopeY float64) {
	if distance := c.Distance * factor; distance > nearestDistance && distance < farthestDistance {
		c.Pan(slopeX*(1-factor), slopeY*(1-factor))
		c.Distance = distance
	}
}

// Frame looks at the box between two corners.
func (c *Camera) Frame(low, high Vec3) {
	const (
		// The box's diagonal spans half the picture's height at 0.5. The rest is a margin.
		distancePerDiagonal = 0.65
		shortestDiagonal    = 1e-6 // in metres; a single point would leave the camera no distance
	)
	diagonal := max(high.Sub(low).Len(), shortestDiagonal)
	c.Target = low.Add(high).Scale(0.5)
	c.Distance = diagonal * distancePerDiagonal / math.Tan(cameraFov*math.Pi/360)
}

// An Axis is one of the world's.
type Axis int

const (
	AxisX Axis = iota
	AxisY
	AxisZ
)

// LookAlong looks from the positive end of an axis or, if it does so already, from the negative one.
func (c *Camera) LookAlong(axis Axis) {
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

// LookFlatAlong is LookAlong with no perspective, so that what is in line looks so.
func (c *Camera) LookFlatAlong(axis Axis) {
	if !c.flat {
		c.before = c.heading
	}
	c.LookAlong(axis)
	c.flat = true
}

// LeaveFlat goes back to perspective, and to the heading that the camera last had with that.
func (c *Camera) LeaveFlat() {
	if c.flat {
		c.heading = c.before
		c.flat = false
	}
}

// FlatAxis is the axis along which a flat view looks.
func (c *Camera) FlatAxis() (axis Axis, isFlat bool) {
	back := c.axes().Z.Abs()
	switch {
	case back.X > back.Y+back.Z:
		axis = AxisX
	case back.Y > back.Z:
		axis = AxisY
	default:
		axis = AxisZ
	}
	return axis, c.flat
}

// Follow keeps in view the object that a lab follows, if there is one. It brings that to the middle of the picture the
// first time, and then moves as that moves. There must be a run.
func (c *Camera) Follow(l *lab.Lab) {
	run := l.Run()
	followed := run.Ref(l.View.Followed)
	if followed == sim.Nobody {
		return
	}

	place := run.Body(followed).Path.At(run.Metres(l.Timeline.Seconds())).Event.S
	if c.followedPlace == nil {
		c.Target = place
	} else {
		c.Target = c.Target.Add(place.Sub(*c.followedPlace))
	}
	c.followedPlace = &place
}

// FollowAfresh makes the next Follow the first.
func (c *Camera) FollowAfresh() { c.followedPlace = nil }

// ShowBookmark puts the camera where a bookmark says, if that says.
func (c *Camera) ShowBookmark(bookmark lesson.Bookmark) {
	c.FollowAfresh()
	if !bookmark.Look.IsZero() {
		*c = cameraAt(bookmark.Eye, bookmark.Look)
	}
}

// Views fill a picture of some size at a world time: through this camera in a lab's Edit view, and otherwise as the
// lab chooses. There must be a run.
func (c *Camera) Views(l *lab.Lab, size image.Point, seconds float64) []scene.View {
	if l.Mode() != lab.EditView {
		return l.Views(size, seconds)
	}

	run := l.Run()
	eye := spacetime.Vec4{T: run.Metres(seconds), S: c.Eye().Plus(c.SetBack(), c.axes().Z)}
	spec := camera.Free(run.World, eye, c.axes(), cameraFov, size)
	if c.flat {
		spec.Fov = math.Atan(math.Tan(spec.Fov*math.Pi/360)/flatSetBack) * 360 / math.Pi
	}
	views := spec.Views()
	views[0].Label = "World frame at " + quantity.ShownTime(seconds) + ", no light delay"
	l.LeaveOutSparks(views)
	return views
}

// NearestWorldDirection turns a direction of a camera that looks along -z by the whole quarter turns that are nearest
// to this camera's yaw.
func (c *Camera) NearestWorldDirection(direction Vec3) Vec3 {
	turned := spacetime.Rotation(Vec3{Y: 90 * math.Round(c.yaw/90)})
	return turned.Out(direction)
}
