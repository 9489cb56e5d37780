package tools

import (
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// Wire makes the tool that lays a link of some kind, with a click on each end.
func Wire(kind *objects.Kind) Tool {
	return &picker{
		purpose: "is to start from",
		accepts: objects.Sends,
		onBody: func(c *Context, body sim.Ref) error {
			c.View.StartTool(wireFrom(kind, c.Run.Body(body).ID))
			return nil
		},
	}
}

// Connect makes the tool that lays the first kind of link from the object with an id to one that is clicked.
func Connect(id string) Tool {
	firstLink := slices.IndexFunc(objects.Kinds, (*objects.Kind).IsLink)
	return wireFrom(objects.Kinds[firstLink], id)
}

func wireFrom(kind *objects.Kind, id string) Tool {
	return &picker{
		from:    id,
		purpose: "is to signal to",
		accepts: func(object objects.Object) bool {
			return objects.Reacts(object) && object.Base().ID != id
		},
		onBody: func(c *Context, body sim.Ref) error {
			return c.Doc.Connect(kind, id, c.Run.Body(body).ID)
		},
	}
}
