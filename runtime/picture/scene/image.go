package scene

import (
	"image"
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// A Pose takes rays into a solid's unit space, as the solid is at one state. Depth is the camera's in every frame:
// the ray's point at depth s is Eye + s·Along(ray).
type Pose struct {
	Eye, X, Y, One, Excess Vec3
	Rate                   RayScalar // of the solid's four-velocity
	Bright                 Vec3      // surface.ShadeTowards, along the solid's axes
	Motion                 Vec3      // γβ through the world, along the solid's axes
}

// Along is a ray's direction in unit space.
func (p *Pose) Along(r Ray) Vec3 { return p.One.Plus(r.X, p.X).Plus(r.Y, p.Y).Plus(r.Excess, p.Excess) }

// A Cut keeps those points of a ray for which Eye + depth·Along is not negative.
type Cut struct {
	Eye   float64
	Along RayScalar
}

// A TimeSlice bounds an image in time. Between its cuts the pose changes steadily from the image's to Last.
type TimeSlice struct {
	Start, End Cut
	Last       Pose
	Inside     bool // the eye is in the solid
	// The solid's point p moves at Swing + Spin × (p·Half), along the solid's axes, in the body's rest frame.
	Spin, Swing Vec3
	// Light, if Bent is set, is the direction of each ray's light along the solid's axes, at the first and the last pose:
	// X, Y, One and Bow. Otherwise that is the ray's own.
	Light [2][4]Vec3
	Bent  bool
	// Sway is the farthest that a point lies from where the middle pose puts it, in metres.
	Sway float64

	nearest, farthest float64    // see findShell; 0 if they are not known
	spans             [2]unitBox // see findSpans
	count             int
	seen              unitBox // the one that is being drawn
}

// An Image is one solid of a body, over a part of its history in which it moves almost steadily.
type Image struct {
	Body     sim.Ref // Nobody for a mark that belongs to none
	Solid    *shape.Solid
	Material *surface.Material
	Pose
	TimeSlice *TimeSlice // nil if the pose holds for all time
	Box       PixelBox
	// Depth is near that of the solid if it is far away, and otherwise 0. Rays that start there lose no digits.
	Depth float64
	// Polygons holds convex polygons, in pixels, that cover the solid. If it is empty, draw Box.
	Polygons Polygons

	// Near the middle ray the colour is Colour + Slope·(D - Doppler). Even tells whether that holds all over.
	Doppler       float64
	Colour, Slope spectrum.RGB
	Even          bool
	// Reflects tells that it moves through ambient light, so that neither those nor the tables give its paint.
	Reflects bool

	// Lensed, if set, is how it is seen round a hole. The pose then only takes rays into the Lens's axes.
	Lensed *LensedRays

	first, last *stance
}

// stance is a body at one state, ready to pose its solids.
type stance struct {
	u                   Vec4
	tau                 float64
	eye, x, y, one, bow Vec3 // in the form's coordinates
	bright, motion      Vec3
	rate                RayScalar
	offset              Vec3 // of the centre from the eye, at the eye's world time
}

// boost takes a displacement v into the coordinates in which a body has its shape, as v.S + (stretch·v.S - v.T)·drift.
func (o *Optics) boost(u Vec4) (stretch, drift Vec3) {
	if o.Off&Contraction != 0 {
		return Vec3{}, u.Beta()
	}
	return u.S.Scale(1 / (1 + u.T)), u.S
}

// standAt is stand for a body that does not spin.
func (o *Optics) standAt(offset Vec3, u Vec4, st *stance) {
	st.u, st.offset, st.rate, st.bright, st.motion = u, offset, o.Rate(u), surface.ShadeTowards, u.S
	stretch, drift := o.boost(u)
	rest := func(v Vec4) Vec3 { return v.S.Plus(stretch.Dot(v.S)-v.T, drift) }
	st.eye = rest(Vec4{S: st.offset.Scale(-1)})
	st.x, st.y, st.one, st.bow = rest(o.Path.X), rest(o.Path.Y), rest(o.Path.One), rest(o.Path.Excess)
}

func (o *Optics) stand(b *sim.Body, state *spacetime.State, st *stance) {
	o.standAt(state.Coast(o.Observer.Event.T).Event.S.Sub(o.Observer.Event.S), state.U, st)
	if hole := b.Path.Hole(); hole != nil { // on a map, which is one instant
		rest := func(v Vec3) Vec3 { return state.U.RestFromWorld(hole.Local(state.Event.S, Vec4{S: v})).S }
		st.eye, st.x, st.y, st.one, st.bow = rest(st.offset.Scale(-1)), rest(o.Path.X.S), rest(o.Path.Y.S), rest(o.Path.One.S), rest(o.Path.Excess.S)
	}
	if st.tau = state.Tau; !b.Spin.IsZero() {
		for _, v := range [...]*Vec3{&st.eye, &st.x, &st.y, &st.one, &st.bow, &st.bright, &st.motion} {
			*v = b.FormFromRest(*v, state.Tau)
		}
	}
}

func (st *stance) pose(s *shape.Solid, p *Pose) {
	unit := spacetime.Axes{X: s.Axes.X.Scale(1 / s.Half.X), Y: s.Axes.Y.Scale(1 / s.Half.Y), Z: s.Axes.Z.Scale(1 / s.Half.Z)}
	p.Eye, p.X, p.Y = unit.In(st.eye.Sub(s.Centre)), unit.In(st.x), unit.In(st.y)
	p.One, p.Excess = unit.In(st.one), unit.In(st.bow)
	p.Rate, p.Bright, p.Motion = st.rate, s.Axes.In(st.bright), s.Axes.In(st.motion)
}

// solidDisc bounds one solid, grown by a margin.
func (o *Optics) solidDisc(b *sim.Body, st *stance, s *shape.Solid, margin float64) Outline {
	offset, u := st.offset, st.u
	if !s.Centre.IsZero() {
		centre := b.RestFromForm(s.Centre, st.tau)
		if o.Off&Contraction == 0 {
			centre = u.Contracted(centre)
		}
		offset = offset.Add(centre)
	}
	return o.disc(offset, u, s.Radius()+margin)
}

// evenSpread is how far the Doppler factor may stray, as a share, before a straight line no longer gives the colour.
const evenSpread = 0.012

// tint fills in the image's colour at a ray, and whether it is even within reach of that, in slopes.
func (o *Optics) tint(im *Image, r Ray, reach float64) {
	received, sent := 1/o.ObserverRate.At(r), 1/im.Rate.At(r)
	d := sent / received
	wavelength, radiance := o.Shift(d)
	colour, slope := im.Material.Light.Tabled(wavelength)
	if o.Off&Doppler != 0 {
		slope = spectrum.RGB{}
	}
	if o.Off&Searchlight == 0 {
		slope = slope.Plus(4/d, colour)
	}
	radiance *= im.Solid.Tone
	im.Doppler, im.Colour, im.Slope = d, colour.Scale(radiance), slope.Scale(radiance)

	bow := o.ObserverRate.Excess*received - im.Rate.Excess*sent
	lean := bow / (1 + r.Excess)
	x, y := o.ObserverRate.X*received-im.Rate.X*sent+lean*r.X, o.ObserverRate.Y*received-im.Rate.Y*sent+lean*r.Y
	spread := reach * (math.Sqrt(x*x+y*y) + math.Abs(bow)*reach/2)
	if im.Material.Light.Kind != spectrum.Paint || d < 0.5 { // steeper spectra
		spread *= 4
	}
	im.Even = im.TimeSlice == nil && (spread < evenSpread || o.Off&(Doppler|Searchlight) == Doppler|Searchlight)
}

// Hit is the depth at which a ray meets the image, if it does. A bent image is taken at its first pose.
func (im *Image) Hit(r Ray) (float64, bool) {
	enter, exit, ok := im.Solid.Span(im.Eye, im.Along(r))
	if im.TimeSlice != nil {
		for _, cut := range [2]Cut{im.TimeSlice.Start, im.TimeSlice.End} {
			if along := cut.Along.At(r); along > 0 {
				enter = max(enter, -cut.Eye/along)
			} else if along < 0 {
				exit = min(exit, -cut.Eye/along)
			} else if cut.Eye < 0 {
				ok = false
			}
		}
	}
	if ok = ok && enter <= exit && exit > 0; enter > 0 {
		return enter, ok
	}
	return exit, ok
}

// Magnifies tells whether, all over a patch of a plate, no pixel spans more than one of a picture that fills the plate.
func (o *Optics) Magnifies(im *Image, corners []Point, picture image.Point) bool {
	if im.Solid.Primitive != shape.Plate || im.TimeSlice != nil || im.Lensed != nil {
		return false
	}
	for _, q := range corners {
		r := o.Ray(q.X, q.Y)
		along, lean := im.Along(r), 1/(1+r.Excess)
		right, up := im.X.Plus(r.X*lean, im.Excess), im.Y.Plus(r.Y*lean, im.Excess)
		right, up = right.Plus(-right.Z/along.Z, along), up.Plus(-up.Z/along.Z, along)
		pixel := -im.Eye.Z / along.Z / (2 * o.Focal)
		wide, high := pixel*float64(picture.X), pixel*float64(picture.Y)
		if !(pixel > 0 && wide*wide*(right.X*right.X+up.X*up.X) <= 1 && high*high*(right.Y*right.Y+up.Y*up.Y) <= 1) {
			return false
		}
	}
	return true
}
