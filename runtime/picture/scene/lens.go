package scene

import (
	"math"
	"sort"
	"sync"
	"sync/atomic"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Lens is a black hole as one eye has it. Every ray keeps to a plane through both, and is known by its angle from the
// hole, as an observer who hovers at the eye measures that. Lengths and times are in the hole's radii.
type Lens struct {
	*Scene
	Axes   spacetime.Axes // X is from the hole towards the eye
	Height float64
	Lapse  float64
	Shadow float64 // its half-angle
	Rays   *RayTable

	bodies []lensedBody
	reach  float64 // beyond it there is only sky
}

type lensedBody struct {
	*sim.Body
	ref   sim.Ref
	still bool
}

func (s *Scene) focus() {
	if s.Lens = nil; s.Hole == nil || !s.Delayed() {
		return
	}
	l, eye := &s.lens, s.Observer.Event
	out := eye.S.Sub(s.Hole.Centre).Unit()
	l.Scene, l.Axes = s, spacetime.Axes{X: out, Y: out.Perpendicular(), Z: out.Cross(out.Perpendicular())}
	l.Height, l.Lapse = s.Hole.Height(eye.S), s.Hole.Lapse(eye.S)
	s.Lens, l.Shadow, l.Rays, l.bodies, l.reach = l, spacetime.Shadow(l.Height), fanAt(l.Height, s.World.Disc != nil), l.bodies[:0], 0
	hold := func(place Vec3, radius float64) {
		l.reach = max(l.reach, (place.Sub(s.Hole.Centre).Len()+radius)/s.Hole.Radius)
	}
	s.Bodies(func(r sim.Ref, b *sim.Body) {
		if b.Path.Hole() != nil {
			now := b.Path.At(min(eye.T, b.Ends))
			then := b.Path.At(max(eye.T-4*(now.Event.S.Sub(eye.S).Len()+eye.S.Sub(s.Hole.Centre).Len())*min(now.U.T*now.U.T, 10), b.Born))
			hold(now.Event.S, b.Drawn().Radius)
			hold(then.Event.S, b.Drawn().Radius)
			l.bodies = append(l.bodies, lensedBody{b, r, now.U.S.IsZero() && now.Event.S == then.Event.S})
		}
	})
	for _, r := range s.World.Clouds {
		hold(s.World.Body(r).Path.At(0).Event.S, s.World.Body(r).Form.Radius)
	}
	if disc := s.World.Disc; disc != nil {
		l.reach = max(l.reach, disc.Outer)
	}
}

// Pose takes each ray into the lens's axes, with the rate of the sky.
func (l *Lens) Pose() Pose {
	return Pose{X: l.Axes.In(l.Light.X.S), Y: l.Axes.In(l.Light.Y.S), One: l.Axes.In(l.Light.One.S), Excess: l.Axes.In(l.Light.Excess.S), Rate: l.SkyRate()}
}

// A RayTable is a table of the rays from one height. Its rows crowd towards the edge of the shadow: first those inside it, from
// the edge inwards, then the others, from the edge outwards. Along a row the ray goes round the hole in equal steps.
type RayTable struct {
	Height float64
	Halves [2]RayTableHalf
	// Cells has, for each step, 1/r; the delay, less the straight distance; and the row's whole sweep.
	Cells   [][4]float32
	Columns int

	angles, sweeps [RayRowsOutside]float64
}

// A RayTableHalf places a row at the angle Fine·(exp(row·Step) - 1) from the shadow's edge.
type RayTableHalf struct{ Fine, Step float64 }

// The rows of a fan, and its columns if it has more than one.
const RayRowsInside, RayRowsOutside, RayColumns = 96, 288, 96

// lastFan serves all the views of a picture, and every frame of an eye that keeps its height.
var lastFan atomic.Pointer[RayTable]

func fanAt(height float64, whole bool) *RayTable {
	columns := either(whole, RayColumns, 1)
	if f := lastFan.Load(); f != nil && math.Abs(f.Height/height-1) < 1e-9 && f.Columns == columns {
		return f
	}
	f, shadow := &RayTable{Height: height, Columns: columns, Cells: make([][4]float32, (RayRowsInside+RayRowsOutside)*columns)}, spacetime.Shadow(height)
	var halves sync.WaitGroup
	for i, rows := range [2]int{RayRowsInside, RayRowsOutside} {
		fine, span := 2e-4*min(shadow, math.Pi-shadow), either(i == 0, shadow, math.Pi-shadow)
		f.Halves[i] = RayTableHalf{fine, math.Log1p(span/fine) / float64(rows-1)}
		halves.Go(func() {
			var steps []waypoint
			for row := range rows {
				angle := shadow + float64(2*i-1)*fine*max(math.Expm1(float64(row)*f.Halves[i].Step), 0.02)
				sweep := f.fill(f.Cells[(i*RayRowsInside+row)*columns:][:columns], min(max(angle, 1e-6*shadow), math.Pi-1e-7), &steps)
				if i == 1 {
					f.angles[row], f.sweeps[row] = angle, sweep
				}
			}
		})
	}
	halves.Wait()
	lastFan.Store(f)
	return f
}

type waypoint struct {
	spacetime.Track
	delay float64
}

// lowest is the height at which a ray that goes down has met the shadow.
const lowest = objects.LowestEye / 2

func (f *RayTable) fill(cells [][4]float32, angle float64, steps *[]waypoint) (sweep float64) {
	light, at := spacetime.Light(f.Height, angle)
	way := append((*steps)[:0], waypoint{at, 0})
	for escapes := false; !escapes; {
		dt := 0.12 * (1 + at.Height)
		at = light.Step(at, dt)
		way = append(way, waypoint{at, way[len(way)-1].delay + dt})
		if sweep, escapes = light.Escape(at); (at.Height < min(0.05, f.Height/2) && at.Out < 0) || len(way) > 2000 {
			sweep = at.Phi
			break
		}
	}
	*steps = way
	eye, n := 1+f.Height, 0
	slope := func(w *waypoint) float64 { return -w.Out / light.Turning } // of 1/r, by the angle
	for i := range cells {
		phi := sweep * float64(i) / (RayColumns - 1)
		for ; n < len(way)-1 && way[n+1].Phi < phi; n++ {
		}
		a, b := &way[n], &way[min(n+1, len(way)-1)]
		lag := func(w *waypoint) float64 {
			r, half := 1+w.Height, math.Sin(w.Phi/2)
			return w.delay - math.Sqrt((r-eye)*(r-eye)+4*r*eye*half*half)
		}
		u, late := math.Sin(sweep-phi)/light.Turning, lag(a) // on the way out, as good as straight
		if span := b.Phi - a.Phi; span > 0 {                 // Hermite's cubic
			x, first, last := (phi-a.Phi)/span, 1/(1+a.Height), 1/(1+b.Height)
			u = first + x*(last-first) + x*(1-x)*((1-x)*(span*slope(a)-last+first)-x*(span*slope(b)-last+first))
			late += x * (lag(b) - late)
		}
		cells[i] = [4]float32{float32(u), float32(late), float32(sweep)}
	}
	return sweep
}

// far calls visit for the first two images of a far point, with their directions and how much their solid angles grow.
func (l *Lens) far(towards Vec3, visit func(towards Vec3, magnified float64)) {
	const size = 2e-3 // radians: no star is so small that it has no bound right behind the hole
	f, side := l.Rays, towards.Across(l.Axes.X)
	off := math.Atan2(side.Len(), towards.Dot(l.Axes.X))
	for image, sweep := range [2]float64{off, 2*math.Pi - off} {
		row := min(max(sort.Search(RayRowsOutside, func(i int) bool { return f.sweeps[i] < sweep }), 1), RayRowsOutside-1)
		slope := (f.angles[row] - f.angles[row-1]) / (f.sweeps[row] - f.sweeps[row-1])
		sin, cos := math.Sincos(f.angles[row] + slope*(sweep-f.sweeps[row]))
		visit(l.Axes.X.Scale(-cos).Plus(sin*float64(1-2*image), side.Unit()), math.Abs(sin*slope)/max(side.Len(), either(sweep > 1, size, 1e-12)))
	}
}
