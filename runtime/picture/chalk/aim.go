package chalk

import (
	"cmp"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// An Aim is a click on a board. What lies within its Reach may be meant. Both are in the view's pixels.
type Aim struct {
	At    scene.Point
	Reach float64
	// Scene is set to the board's view.
	Scene *scene.Scene
}

// misses is how far a place is from the aim, in reaches. It is infinite outside the view.
func (a Aim) misses(b *Board, place Vec3) float64 {
	at, shows := b.PixelOf(place)
	if !shows {
		return math.Inf(1)
	}
	return math.Hypot(at.X-a.At.X, at.Y-a.At.Y) / a.Reach
}

// A nearest keeps the pin that an aim misses by least, of those within its reach.
type nearest struct {
	aim   Aim
	board *Board

	pin   Pin
	found bool
	miss  float64
}

// offer keeps the earlier of two pins that lie on each other.
func (n *nearest) offer(pin Pin, place Vec3) {
	const clearly = 0.05 // of a reach

	if miss := n.aim.misses(n.board, place); miss < 1 && (!n.found || miss < n.miss-clearly) {
		n.pin, n.found, n.miss = pin, true, miss
	}
}

// PinAt is what a click means. No hand is steady to a pixel, so it goes to the nearest event, centre or end of a
// rod that is within reach; or else to an edge, a front or a trail. Only with none of those is it just where it points.
func (s *Slate) PinAt(b *Board, aim Aim) (pin Pin, found bool) {
	near := nearest{aim: aim, board: b}
	s.offerEvents(&near)
	offerBodies(&near, true)
	if near.found {
		return near.pin, true
	}

	surface, isOnEdge, isOnBody := pinOnSurface(b, aim)
	if isOnEdge {
		return surface, true
	}
	s.offerLines(&near)
	if near.found {
		return near.pin, true
	}
	return surface, isOnBody
}

// EventAt is the event that a click means: one that is chalked, or else that of a body's centre which the view shows.
func (s *Slate) EventAt(b *Board, aim Aim) (event *sim.Event, found bool) {
	near := nearest{aim: aim, board: b}
	s.offerEvents(&near)
	if near.found {
		return near.pin.Event, true
	}

	offerBodies(&near, false)
	if near.found {
		return b.EventOf(near.pin.Body), true
	}
	picks := aim.Scene.Pick(aim.At.X, aim.At.Y)
	if len(picks) == 0 {
		return nil, false
	}
	// The centre of the ground is far from any click on it.
	isScenery := b.World.Body(picks[0].Body).Form.Radius > b.Camera(picks[0].Event).Len()
	return b.EventOf(picks[0].Body), !isScenery
}

// offerEvents offers the newest first, since in some frames they all have one place.
func (s *Slate) offerEvents(near *nearest) {
	b := near.board
	events := make([]*sim.Event, 0, len(s.marks))
	for _, mark := range s.Marks(b) {
		events = append(events, mark.Event)
	}
	for _, corner := range s.corners {
		if s.freshness(b, corner.At) > 0 && b.Shows(corner.At) {
			events = append(events, corner)
		}
	}
	slices.SortStableFunc(events, func(first, second *sim.Event) int { return cmp.Compare(second.At.T, first.At.T) })
	for _, event := range events {
		near.offer(Pin{Event: event}, b.Place(event.At))
	}
}

// offerBodies offers the centre of the body that is pointed at, and those of bodies that are too small to point at. If
// asked, it also offers the ends of those that are too thin. What lies behind another body is left out.
func offerBodies(near *nearest, withEnds bool) {
	const mostBodies = 2000 // in a larger crowd every click would be near some centre

	b, aim := near.board, near.aim
	inFront := aim.Scene.Pick(aim.At.X, aim.At.Y)
	for ref := range sim.Ref(min(len(b.World.Bodies), mostBodies)) {
		body := b.World.Body(ref)
		isDrawn := aim.Scene.Shows(ref) && !body.Is(sim.Hidden) && !objects.IsLink(b.World.Object(ref))
		if !isDrawn || body.Path.Hole() != b.World.Hole {
			continue
		}
		centre := b.Drawn(body.Path).Event
		place := b.Camera(centre)
		isPicked := len(inFront) > 0 && inFront[0].Body == ref
		isInTheOpen := len(inFront) == 0 || b.Camera(inFront[0].Event).Z > place.Z-body.Form.Radius
		isGround := body.Form.Radius >= place.Z
		if !body.Exists(centre.T) || isGround || (!isPicked && !isInTheOpen) {
			continue
		}

		longAxes := axesLongerThan(scene.FilledHalf(body.Drawn()), aim.Reach*place.Z/b.Focal)
		if isPicked || len(longAxes) <= 1 {
			near.offer(Pin{Body: ref}, place)
		}
		if withEnds && len(longAxes) == 1 {
			for _, side := range [2]float64{-1, 1} {
				end := Pin{Body: ref, Share: spacetime.Axis(longAxes[0]).Scale(side)}
				near.offer(end, b.drawnAt(end))
			}
		}
	}
}

// axesLongerThan numbers the axes along which a box, given by its half, reaches further than some metres.
func axesLongerThan(half Vec3, reach float64) []int {
	var axes []int
	for axis, length := range half.Array() {
		if length >= reach {
			axes = append(axes, axis)
		}
	}
	return axes
}

// offerLines offers the rays of fronts, and the points of bodies' trails.
func (s *Slate) offerLines(near *nearest) {
	b := near.board
	for _, front := range s.Fronts(b) {
		for _, arc := range front.Arcs {
			for i := 1; i < len(arc); i++ {
				share := near.nearestShare(b.Camera(arc[i-1].At), b.Camera(arc[i].At))
				between := arc[i].Streak
				between.Beta = arc[i-1].Streak.Beta.Scale(1-share).Plus(share, between.Beta).Unit()
				event, _ := b.Locate(Pin{Ray: &between})
				near.offer(Pin{Ray: &between}, b.Camera(event))
			}
		}
	}
	for _, trail := range s.Trails(b) {
		for i := 1; i < len(trail.Events) && trail.Body != sim.Nobody; i++ {
			from, to := trail.Events[i-1], trail.Events[i]
			share := near.nearestShare(b.Place(from), b.Place(to))
			state := b.World.Body(trail.Body).Path.At(from.T + share*(to.T-from.T))
			near.offer(Pin{Event: eventOn(trail.Body, state)}, b.Place(state.Event))
		}
	}
}

// nearestShare is how far along a segment between two places it comes nearest to the aim's line of sight.
func (n *nearest) nearestShare(from, to Vec3) float64 {
	ray := n.board.Ray(n.aim.At.X, n.aim.At.Y)
	sight := spacetime.V(ray.X, ray.Y, 1).Unit()
	step := to.Sub(from).Across(sight)
	if step.IsZero() {
		return 0
	}
	return min(max(-from.Dot(step)/step.Dot(step), 0), 1)
}
