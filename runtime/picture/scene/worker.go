package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/surface"
)

// A worker turns bodies into images. It keeps its scratch space, so that a frame makes no garbage.
type worker struct {
	*Scene
	number        int
	share, stride int
	work          func() // takeShares
	visit         func(int, *Image)
	meter         meter
	cutter        cutter
	picks         []Pick

	warmed              float64
	bent                LensedRays
	image               Image
	slab                TimeSlice
	discs               [mostShare]Outline
	part                part
	first, middle, last stance
	here                stance // at the eye's own instant, for a changing body that is near
	near                bool
}

// mostShare is how many bodies a worker may take at a time.
const mostShare = 128

// takeShares takes them in turn, not as they come, so that the same view always gives the same picture.
func (w *worker) takeShares() {
	defer w.running.Done()
	total := len(w.fixed) + len(w.others) + len(w.Marks)
	for i := w.number; i < strips*len(w.vast); i += w.stride / w.share {
		w.strip(&w.fixed[w.vast[i/strips]], i%strips)
	}
	for first := w.number * w.share; first < total; first += w.stride {
		w.run(first, min(first+w.share, total))
	}
}

// strips is how many upright parts a vast solid is drawn in. The shadows on a ground are too much for one worker.
const strips = 6

func (w *worker) strip(f *fixed, n int) {
	const tile = 64
	eye, edge := w.Observer.Event, func(n int) int { return (n*max(w.Width, 3*tile*strips)/strips + tile - 1) / tile * tile }
	offset := f.position.Plus(eye.T, f.beta).Sub(eye.S)
	disc := w.disc(offset, f.u(), f.radius)
	box, ok := w.Box(disc)
	if box.Left, box.Right = max(box.Left, edge(n)), min(box.Right, edge(n+1)-1); ok && box.Left <= box.Right {
		w.standAt(offset, f.u(), &w.first)
		w.emit(f.ref, f.solid, w.mapped(f.material), nil, disc, box)
	}
}

func (w *worker) run(first, end int) {
	if w.Lens != nil {
		for i := max(first, len(w.fixed)); i < end; i++ {
			if r, b := w.body(i); r != w.Self || r == sim.Nobody {
				w.lensed(r, b)
			}
		}
		return
	}
	eye := w.Observer.Event
	// Two passes, so that no root is waited for, and no branch guessed, before the next body can start.
	discs := &w.discs
	bodies := w.fixed[min(first, len(w.fixed)):min(end, len(w.fixed))]
	for i := range bodies {
		f := &bodies[i]
		discs[i].set(&w.Optics, f.position.Plus(eye.T, f.beta).Sub(eye.S), f.u(), f.radius)
	}
	var inView [mostShare]uint8
	count := 0
	for i := range bodies {
		inView[count] = uint8(i)
		if !w.beside(&discs[i]) {
			count++
		}
	}
	seen := inView[:count]
	// Solids and materials lie all over the memory. Asked for together, they arrive together.
	for _, i := range seen {
		if s, m := bodies[i].solid, bodies[i].material; s != nil {
			w.warmed += s.Centre.X + s.Axes.Y.Y + s.Tone + m.Light.Bands[0]
		}
	}
	for _, i := range seen {
		f := &bodies[i]
		box, ok := w.Box(discs[i])
		if !ok || f.ref == w.Self || f.vast {
			continue
		}
		w.standAt(f.position.Plus(eye.T, f.beta).Sub(eye.S), f.u(), &w.first)
		if f.solid != nil {
			w.emit(f.ref, f.solid, w.mapped(f.material), nil, discs[i], box)
		} else {
			w.solids(f.ref, w.World.Body(f.ref), w.mapped(f.material), nil)
		}
	}
	for i := max(first, len(w.fixed)); i < end; i++ {
		if r, b := w.body(i); r != w.Self || r == sim.Nobody {
			w.changing(r, b)
		}
	}
}

// solids emits a body's solids at the stance first, or over a slab from first to last.
func (w *worker) solids(r sim.Ref, b *sim.Body, m *surface.Material, slab *TimeSlice) {
	bounding, sway := &w.first, 0.0
	if slab != nil {
		bounding, sway = &w.middle, slab.Sway
	}
	solids := b.Drawn().Solids
	for i := range solids {
		s := &solids[i]
		disc := w.solidDisc(b, bounding, s, sway)
		box, ok := w.Box(disc)
		if !ok {
			continue
		}
		if slab == nil {
			w.emit(r, s, m, nil, disc, box)
		} else if slab.findSpans(s, s.UnitFromRest(w.middle.eye)) {
			w.last.pose(s, &slab.Last)
			slab.Inside = w.near && s.Primitive.Contains(s.UnitFromRest(w.here.eye))
			if slab.Bent = !b.Spin.IsZero() && w.Off&(Delay|Contraction) != 0; slab.Bent {
				for end, st := range [2]*stance{&w.first, &w.last} {
					for k, light := range [4]Vec4{w.Light.X, w.Light.Y, w.Light.One, w.Light.Excess} {
						slab.Light[end][k] = s.Axes.In(b.FormFromRest(st.u.RestFromWorld(light).S, st.tau))
					}
				}
			}
			slab.Spin, slab.Swing = s.Axes.In(b.Spin), s.Axes.In(b.Spin.Cross(s.Centre))
			for _, slab.seen = range slab.spans[:slab.count] {
				w.emit(r, s, m, slab, disc, box)
			}
		}
	}
}

// MaxSquare is the longest side of an image that has no patches.
const MaxSquare = 63

// smallSquare is the side up to which patches cannot pay.
const smallSquare = 22

func (w *worker) emit(r sim.Ref, s *shape.Solid, m *surface.Material, slab *TimeSlice, disc Outline, box PixelBox) {
	im := &w.image
	im.Lensed = nil
	im.Body, im.Solid, im.Material, im.TimeSlice, im.Box, im.Depth = r, s, m, slab, box, 0
	im.Polygons.Corners, im.Polygons.Ends = im.Polygons.Corners[:0], im.Polygons.Ends[:0]
	w.first.pose(s, &im.Pose)
	middle := w.Ray(float64(box.Left+box.Right+1)/2, float64(box.Top+box.Bottom+1)/2)
	if !disc.Around && disc.Centre.Z > 2*disc.Radius {
		along := im.Along(middle).Mul(s.Half)
		im.Depth = greater(-im.Eye.Mul(s.Half).Dot(along)/along.Dot(along), 0)
	}
	round := s.Primitive == shape.Sphere && s.IsRound()
	reach := 0.71 * float64(box.Side()-1) / w.Focal
	if slab == nil && !round && box.Side() <= MaxSquare && !w.shrink(im, middle) {
		return
	}
	side := im.Box.Side()
	covered := float64((im.Box.Right - im.Box.Left + 1) * (im.Box.Bottom - im.Box.Top + 1))
	if side > MaxSquare || (side > smallSquare && (!round || slab != nil)) {
		if covered = w.patch(im); covered == 0 {
			return
		}
	} else {
		covered /= 2
	}
	w.tint(im, middle, reach)
	w.measure(im, covered, middle)
	im.first, im.last = &w.first, &w.last
	im.Reflects = w.ReflectsAmbient(m) && (slab != nil || !im.Motion.IsZero())
	w.pick(im)
	w.visit(w.number, im)
}

// patch finds the image's patches and their area. It drops them where one square is cheaper.
func (w *worker) patch(im *Image) (covered float64) {
	if im.TimeSlice == nil {
		w.cutter.cut(im, &im.Pose)
	} else {
		var middle Pose
		w.middle.pose(im.Solid, &middle)
		w.cutter.cut(im, &middle)
	}
	lo, hi := Point{math.Inf(1), math.Inf(1)}, Point{}
	im.Polygons.All(func(corners []Point) { covered += Area(corners) })
	for _, q := range im.Polygons.Corners {
		lo, hi = Point{lesser(lo.X, q.X), lesser(lo.Y, q.Y)}, Point{greater(hi.X, q.X), greater(hi.Y, q.Y)}
	}
	if covered == 0 {
		return 0
	}
	im.Box = PixelBox{int(math.Ceil(lo.X - 0.5)), int(math.Ceil(lo.Y - 0.5)), int(math.Floor(hi.X - 0.5)), int(math.Floor(hi.Y - 0.5))}
	if im.Box.Right < im.Box.Left || im.Box.Bottom < im.Box.Top {
		return 0
	}
	// A triangle costs its setup, and the blocks of pixels along its edges.
	side := float64(im.Box.Side())
	triangles := float64(len(im.Polygons.Corners) - 2*len(im.Polygons.Ends))
	if side <= MaxSquare && side*side < covered+triangles*(60+2*side) {
		im.Polygons.Corners, im.Polygons.Ends = im.Polygons.Corners[:0], im.Polygons.Ends[:0]
	}
	return covered
}
