package editor

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// The camera of the editing view circles a point, and never rolls. It is no observer: moving it causes no aberration.
type camera struct {
	target     Vec3
	distance   float64
	yaw, pitch float64 // degrees
	followed   *Vec3   // where the object that it follows was
}

const cameraFov = 50

// startFrom looks from above and behind the player at what the player faces, or tracks. Where all of that is far away, it
// stands further back.
func (c *camera) startFrom(level *objects.Level) {
	player, nearest := &level.Player, math.Inf(1)
	eye, look := player.Position, player.Look.Unit()
	for _, o := range level.Objects {
		p := o.Base()
		if p.ID == player.Track && p.On == "" {
			look, nearest = p.Position.Sub(eye).Unit(), p.Position.Sub(eye).Len()
			break
		} else if p.On == "" && o.Kind().Name != "wire" {
			nearest = min(nearest, p.Position.Sub(eye).Len()-p.Size.Len()/2)
		}
	}
	*c = camera{eye.Plus(8, look).Add(Vec3{Y: -1}), 16, math.Atan2(-look.X, -look.Z)*180/math.Pi + 15, -26, nil}
	if nearest > 24 && !math.IsInf(nearest, 1) {
		c.target, c.distance = eye.Plus(0.8*nearest, look), 1.7*nearest
	}
}

// lookFrom looks from a place at the one that is some way from it.
func (c *camera) lookFrom(eye, way Vec3) {
	*c = camera{eye.Add(way), way.Len(), math.Atan2(-way.X, -way.Z) * 180 / math.Pi, math.Asin(way.Unit().Y) * 180 / math.Pi, nil}
}

func (c *camera) axes() spacetime.Axes { return spacetime.Rotation(spacetime.V(c.pitch, c.yaw, 0)) }

func (c *camera) eye() Vec3 { return c.target.Plus(c.distance, c.axes().Z) }

func (c *camera) orbit(right, down float64) {
	c.yaw, c.pitch = c.yaw-right, min(max(c.pitch-down, -90), 90)
}

// turn looks around from where the eye is.
func (c *camera) turn(right, down float64) {
	eye := c.eye()
	c.orbit(right, down)
	c.target = eye.Plus(-c.distance, c.axes().Z)
}

// slide moves along the camera's own axes, in shares of the distance.
func (c *camera) slide(by Vec3) {
	axes := c.axes()
	c.target = c.target.Plus(c.distance, axes.Out(by))
}

// zoom keeps what lies along a ray, at the target's depth, in its place.
func (c *camera) zoom(factor, rayX, rayY float64) {
	if distance := c.distance * factor; distance > 1e-9 && distance < 1e22 {
		c.slide(spacetime.V(rayX, rayY, 0).Scale(1 - factor))
		c.distance = distance
	}
}

// frame looks at a box.
func (c *camera) frame(lo, hi Vec3) {
	c.target, c.distance = lo.Add(hi).Scale(0.5), max(hi.Sub(lo).Len(), 1e-6)*0.65/math.Tan(cameraFov*math.Pi/360)
}
