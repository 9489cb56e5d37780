package tools

import (
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Aim makes the tool that points the first selected object at another, or over the ground towards a place. It returns
// nil if that object is not in the picture.
func Aim(c *Context) Tool {
	body := c.SelectedBody()
	if body == sim.Nobody {
		return nil
	}

	a := aimer{
		entry:      c.Doc.Selection()[0],
		body:       c.Run.Body(body),
		state:      c.Run.Body(body).Path.At(c.Now),
		sendsLight: c.Run.Object(body).Kind().SendsLight,
	}
	return &picker{
		from:    c.Run.Body(body).ID,
		purpose: "is to aim at, or any place",
		accepts: func(object objects.Object) bool {
			return !objects.IsLink(object) && object.Base().Entry != a.entry
		},
		onBody:  a.aimAtBody,
		onPlace: a.aimAtPlace,
	}
}

// An aimer is the object that is being aimed. Its direction is written along its own axes.
type aimer struct {
	entry      int
	body       *sim.Body
	state      spacetime.State
	sendsLight bool
}

// aimAtBody leads a moving target with light, so that the two meet if it is sent now.
func (a aimer) aimAtBody(c *Context, body sim.Ref) error {
	target := c.Run.Body(body).Path.Simultaneous(a.state.Event, a.state.U)
	offsetRest := a.state.U.RestFromWorld(target.Event.Sub(a.state.Event)).S

	if a.sendsLight {
		betaRest := a.state.U.RestFromWorld(target.U).Beta()
		flightTime, _ := spacetime.Pursuit(offsetRest, betaRest, 1)
		offsetRest = offsetRest.Plus(flightTime, betaRest)
	}
	return c.Doc.Aim(a.entry, a.body.OwnFromRest(offsetRest, &a.state), c.Run.Body(body).ID)
}

// aimAtPlace keeps the aim level.
func (a aimer) aimAtPlace(c *Context, place Vec3) error {
	offsetRest := a.state.Locate(c.eventNow(place)).S
	offsetRest.Y = 0
	return c.Doc.Aim(a.entry, a.body.OwnFromRest(offsetRest, &a.state), "")
}
