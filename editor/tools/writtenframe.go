package tools

import (
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A writtenFrame is the frame in which a level gives some vector, as it stands in the world at one moment. For a
// rider's position that is its carrier's, which may be turned and contracted.
type writtenFrame struct {
	axes spacetime.Axes // in the rest frame of u
	u    spacetime.Vec4
}

// atRestAlong is a frame that is turned, but not contracted.
func atRestAlong(axes spacetime.Axes) writtenFrame {
	return writtenFrame{axes: axes, u: spacetime.AtRest}
}

// toWorld is the displacement in the world, at one instant, of a written one.
func (f writtenFrame) toWorld(written Vec3) Vec3 { return f.u.Contracted(f.axes.Out(written)) }

// fromWorld undoes toWorld.
func (f writtenFrame) fromWorld(displacement Vec3) Vec3 {
	return f.axes.In(f.u.RestFromWorld(spacetime.Vec4{S: displacement}).S)
}

// carrierState is that of a body's carrier, at the instant in which the body is at world time t. For a body that does
// not ride it is the world's.
func carrierState(body *sim.Body, t float64) spacetime.State {
	if body.Ride == nil {
		return spacetime.State{U: spacetime.AtRest}
	}
	return body.Ride.Carrier.RestSimultaneous(body.Path.At(t).Event)
}

// motionFrame is that of a body's velocity and legs, at world time t.
func motionFrame(body *sim.Body, t float64) writtenFrame {
	carrier := carrierState(body, t)
	return atRestAlong(carrier.Axes())
}

// positionFrame is that of a body's position, at world time t. It goes round with the body.
func positionFrame(body *sim.Body, t float64) writtenFrame {
	carrier := carrierState(body, t)
	axes := carrier.Axes()
	if body.Ride != nil && !body.Ride.Spin.IsZero() {
		axes = axes.Nest(spacetime.Unturned.Turned(body.Ride.Spin, carrier.Tau))
	}
	return writtenFrame{axes: axes, u: carrier.U}
}

// shapeFrame is that of a body's rotation, at world time t.
func shapeFrame(body *sim.Body, t float64) writtenFrame {
	state := body.Path.At(t)
	return atRestAlong(spacetime.Axes{
		X: body.RestFromOwn(Vec3{X: 1}, &state),
		Y: body.RestFromOwn(Vec3{Y: 1}, &state),
		Z: body.RestFromOwn(Vec3{Z: 1}, &state),
	})
}

// positionOn is the position with which an object, once it rides on a carrier, passes through an event. It leaves out
// the object's own motion.
func positionOn(c *Context, carrier sim.Ref, rider *objects.Placed, event spacetime.Vec4) Vec3 {
	body := c.Run.Body(carrier)
	state := body.Path.RestSimultaneous(event)
	offsetRest := state.Locate(event).S

	axes := state.Axes()
	staying := axes.In(offsetRest)
	if rider.WouldGoRound(c.Run.Object(carrier).Base(), staying, c.Run.Level.C) {
		return body.OwnFromRest(offsetRest, &state)
	}
	return staying
}
