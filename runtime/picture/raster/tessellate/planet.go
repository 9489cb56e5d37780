package tessellate

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/scene"
)

// planetRays is how many rays are traced from a planet's middle to its limb. Between them, what the shader finds is off
// by less than a five-thousandth of a radian, even from the ground.
const planetRays = 256

// emitPlanet emits the level's planet. It is round and centred on the hole, so a ray's angle from that says where the
// ray meets it, and it has one image, however far round its light goes.
func (w *worker) emitPlanet(r sim.Ref, body *sim.Body) {
	if body.Is(sim.Hidden) {
		return
	}
	lens := w.Lens
	ground := w.Hole.HeightAt(body.Form.Radius)
	height := max(lens.Height, w.Hole.HeightAt(w.Hole.Surface))
	limb := spacetime.LimbAngle(height, ground)

	view := planetView{height: height, ground: ground, holeRadius: w.Hole.Radius, isRough: !lens.Magnifies}
	solid := &body.Form.Solids[0]
	im := &w.image
	im.Polygons.reset()
	*im = Image{
		Body:     r,
		Solid:    solid,
		Material: body.Material.On(solid),
		Pose:     lens.Pose(),
		Polygons: im.Polygons,
		Lensed:   &w.lensed,
	}
	im.ShadeTowards = solid.Axes.In(surface.ShadeTowards)
	if !w.coverSector(&sector{least: -limb, most: limb, spread: 2 * math.Pi}, &im.Polygons) {
		return
	}
	w.planet.trace(view, limb)
	w.planet.write(&w.lensed.Records, lens, &solid.Axes)
	w.visit(w.number, im)

	light := &body.Material.Light
	rising := spacetime.Null(lens.Axes.X)
	doppler := w.Observer.U.Dot(rising) * math.Sqrt(ground/(1+ground)) / lens.Lapse
	pixels := min(math.Pi*(w.Focal*limb)*(w.Focal*limb), float64(w.Width*w.Height))
	w.meter.Count(light, 1, w.Seen(light, doppler), pixels)
}

// A planetView has all that a planet's rays depend on.
type planetView struct {
	height, ground float64 // of the eye and of the surface
	holeRadius     float64
	isRough        bool
}

// A planetFan is the rays from the eye to a planet. It is kept while the eye keeps its height.
type planetFan struct {
	view   planetView
	head   layout.LensedRays
	points layout.Records
}

// trace follows the rays of a view, in which the planet's limb lies at some angle from its middle.
func (f *planetFan) trace(view planetView, limb float64) {
	if view == f.view {
		return
	}
	// Within fine of the limb, how far round a ray goes changes as the root of its angle from there. From near the
	// ground that is the dip of the horizon.
	const fineShare, finest = 0.01, 1e-6
	fine := min(fineShare*limb, max(math.Abs(math.Pi/2-limb), finest))
	step := math.Asinh(math.Sqrt(limb/fine)) / (planetRays - 1)

	f.view = view
	f.head = layout.LensedRays{
		Fine:        float32(fine),
		PerStep:     float32(1 / step),
		ShadowAngle: float32(limb),
		RayCount:    planetRays,
		KnotCount:   1,
		OriginX:     float32(1 + view.ground),
	}
	f.points = f.points[:0]
	for i := range planetRays {
		sinh := math.Sinh(float64(i) * step)
		angle := max(limb-fine*sinh*sinh, 0)
		sweep, delay := spacetime.RayToSurface(view.height, view.ground, angle, view.isRough)
		layout.Append(&f.points, &layout.LensedPoint{
			Place: layout.Vec2{float32(sweep), float32(delay * view.holeRadius)},
		})
	}
}

// write makes the records of a planet that has some axes.
func (f *planetFan) write(records *layout.Records, lens *scene.Lens, axes *spacetime.Axes) {
	*records = (*records)[:0]
	layout.Append(records, &f.head)
	x, y, z := axes.In(lens.Axes.X), axes.In(lens.Axes.Y), axes.In(lens.Axes.Z)
	layout.Append(records, &layout.LensedKnot{UnitFromLens: layout.Mat3x4{
		layout.NewVec4(x.X, y.X, z.X, 0),
		layout.NewVec4(x.Y, y.Y, z.Y, 0),
		layout.NewVec4(x.Z, y.Z, z.Z, 0),
	}})
	*records = append(*records, f.points...)
}
