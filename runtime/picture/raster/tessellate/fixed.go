package tessellate

import (
	"slices"

	"slowlight/runtime/picture/scene"
)

// emitFixed emits the scene's fixed bodies from first up to end, which are at most largestShare.
//
// A crowd spends its time here, and so each step is a pass of its own: the processor then need not wait for one
// body's square root, or guess its branch, before it starts on the next.
func (w *worker) emitFixed(first, end int) {
	bodies := w.Fixed[first:end]
	eye := &w.Observer.Event
	for i := range bodies {
		body := &bodies[i]
		w.SetOutline(&w.outlines[i], body.OffsetFrom(eye), body.U(), body.Radius)
	}

	var indexes [largestShare]uint8
	count := 0
	for i := range bodies {
		indexes[count] = uint8(i) // always, so that the test below compiles to no branch
		if !w.Excludes(&w.outlines[i]) {
			count++
		}
	}
	inView := indexes[:count]

	for _, i := range inView {
		w.prefetch(&bodies[i])
	}

	for _, i := range inView {
		body := &bodies[i]
		box, ok := w.Box(w.outlines[i])
		if !ok || w.IsOwn(body.Ref) {
			continue
		}
		w.fixed = body
		w.PoseSteady(&w.firstPose, body.OffsetFrom(eye), body.U())
		material := w.ShownAs(body.Material)
		if body.Solid == nil {
			w.emitSolids(body.Ref, w.World.Body(body.Ref), material)
		} else if w.beginImage(body.Ref, body.Solid, material, nil, &w.outlines[i], box) {
			w.meterImage()
			if isInStrips := slices.Contains(w.tessellator.vast, first+int(i)); !isInStrips {
				w.emitImage()
			}
		}
	}
}

// prefetch reads a number from each cache line of a body's solid and material. Those lie all over the memory, and if
// they are asked for together, they arrive together.
func (w *worker) prefetch(body *scene.FixedBody) {
	if solid := body.Solid; solid != nil {
		w.prefetched += solid.Centre.X + solid.Axes.Y.Y + solid.Tone + body.Material.Light.Bands[0]
	}
}

// strips is how many upright strips a vast solid is drawn in. Each must gather its own casters, and so a graphics card
// gets no more than there are workers.
func (t *Tessellator) strips() int {
	const mostStrips = 6
	if t.Grain == Coarse {
		return min(Workers, mostStrips)
	}
	return mostStrips
}

// findVast lists the lit solids that are larger than their distance, such as a ground. The shadows on one are too much
// work for a single worker, and so it is shared out in strips.
func (t *Tessellator) findVast() {
	const mostVast = 8
	s := t.Scene
	t.vast = t.vast[:0]
	if len(s.World.Lamps) == 0 || s.World.Hole != nil || t.strips() == 1 {
		return
	}
	for i := 0; i < len(s.Fixed) && len(t.vast) < mostVast; i++ {
		body := &s.Fixed[i]
		if body.Solid != nil && !s.IsOwn(body.Ref) && body.OffsetFrom(&s.Observer.Event).Len() < body.Radius {
			t.vast = append(t.vast, i)
		}
	}
}

// emitStrip emits strip n of a vast solid's strips.
func (w *worker) emitStrip(body *scene.FixedBody, n, strips int) {
	offset := body.OffsetFrom(&w.Observer.Event)
	outline := w.Outline(offset, body.U(), body.Radius)
	box, ok := w.Box(outline)
	box.Left = max(box.Left, w.stripStart(n, strips))
	box.Right = min(box.Right, w.stripStart(n+1, strips)-1)
	if !ok || box.Empty() {
		return
	}
	w.fixed = body
	w.PoseSteady(&w.firstPose, offset, body.U())
	if w.beginImage(body.Ref, body.Solid, w.ShownAs(body.Material), nil, &outline, box) {
		w.emitImage()
	}
}

// stripStart is the first column of strip n, on an edge of the rasteriser's tiles. A small picture needs fewer strips.
func (w *worker) stripStart(n, strips int) int {
	const narrowestStrip = 3 * largeTile
	start := n * max(w.Width, narrowestStrip*strips) / strips
	return (start + largeTile - 1) / largeTile * largeTile
}
