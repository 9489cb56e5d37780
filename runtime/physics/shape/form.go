package shape

import (
	"math"
	"sync"

	"slowlight/runtime/physics/spacetime"
)

// A Form is an object's whole shape in its rest frame.
type Form struct {
	Name   string
	Solids []Solid
	Axes   spacetime.Axes // of its size box
	Half   Vec3           // of its size box
	Radius float64        // of a ball about the origin that holds it
}

// Names lists the shapes that New knows.
var Names = []string{
	"box", "sphere", "cylinder", "cone", "plate", "disc", "ring", "capsule", "arrow", "figure", "hut", "tree", "cart", "ship",
}

// New is the named shape, which must be one of Names, filling a box of the given size that is turned to axes.
func New(name string, size Vec3, axes spacetime.Axes) Form {
	f := Form{Name: name, Solids: parts(name, size), Axes: axes, Half: size.Scale(0.5)}
	for i := range f.Solids {
		s := &f.Solids[i]
		s.Centre, s.Axes = axes.Out(s.Centre), axes.Nest(s.Axes)
		f.Radius = max(f.Radius, s.Centre.Len()+s.Radius())
	}
	f.Radius = min(f.Radius, f.Half.Len())
	return f
}

// Form fills a box with the mesh. If the box is a cube, the mesh keeps its proportions.
func (m *Mesh) Form(size Vec3, axes spacetime.Axes) Form {
	if size.X == size.Y && size.X == size.Z {
		size = m.Size.Scale(size.X / max(m.Size.X, m.Size.Y, m.Size.Z))
	}
	f := New("box", size, axes)
	f.Name, f.Solids[0].Primitive, f.Solids[0].Mesh = Model.String(), Model, m
	return f
}

// Reach is the half extents, along the rest frame's axes, of a box about the origin that holds the form.
func (f *Form) Reach() (reach Vec3) {
	for i := range f.Solids {
		reach = reach.Max(f.Solids[i].Centre.Abs().Add(f.Solids[i].Reach()))
	}
	return reach
}

// Farthest is a point of the form that lies as far as any along a vector.
func (f *Form) Farthest(along Vec3) (farthest Vec3) {
	for i := range f.Solids {
		if p := f.Solids[i].Farthest(along); i == 0 || p.Dot(along) > farthest.Dot(along) {
			farthest = p
		}
	}
	return farthest
}

// A part is a primitive placed in fractions of a shape's size, with its own y axis along one of the shape's.
type part struct {
	primitive    Primitive
	centre, size [3]float64
	axes         *spacetime.Axes
	tone         float64
}

var (
	upright = &spacetime.Unturned
	alongX  = &spacetime.Axes{X: Vec3{Y: -1}, Y: Vec3{X: 1}, Z: Vec3{Z: 1}}
	alongZ  = &spacetime.Axes{X: Vec3{X: 1}, Y: Vec3{Z: 1}, Z: Vec3{Y: -1}}
)

// Things that have a front point it along +x, where a new mover goes.
var compounds = map[string][]part{
	"disc": {{Cylinder, [3]float64{}, [3]float64{1, 1, 1}, alongZ, 1}},
	"arrow": {
		{Cylinder, [3]float64{-.17, 0, 0}, [3]float64{.66, .4, .4}, alongX, .8},
		{Cone, [3]float64{.32, 0, 0}, [3]float64{.36, 1, 1}, alongX, 1},
	},
	"figure": {
		{Sphere, [3]float64{0, .39, 0}, [3]float64{.62, .22, .62}, upright, 1},
		{Cone, [3]float64{0, .08, 0}, [3]float64{1, .6, 1}, upright, .85},
		{Sphere, [3]float64{0, .13, 0}, [3]float64{.66, .32, .8}, upright, .85},
		{Cylinder, [3]float64{0, -.35, .17}, [3]float64{.24, .3, .24}, upright, .25},
		{Cylinder, [3]float64{0, -.35, -.17}, [3]float64{.24, .3, .24}, upright, .25},
	},
	"hut": {
		{Cylinder, [3]float64{0, -.24, 0}, [3]float64{.76, .52, .76}, upright, 1},
		{Cone, [3]float64{0, .25, 0}, [3]float64{1, .5, 1}, upright, .4},
		{Box, [3]float64{.34, -.31, 0}, [3]float64{.1, .38, .2}, upright, .08},
	},
	"tree": {
		{Cylinder, [3]float64{0, -.39, 0}, [3]float64{.16, .22, .16}, upright, .3},
		{Cone, [3]float64{0, -.04, 0}, [3]float64{1, .52, 1}, upright, .8},
		{Cone, [3]float64{0, .25, 0}, [3]float64{.7, .5, .7}, upright, 1},
	},
	"cart": {
		{Box, [3]float64{0, .2, 0}, [3]float64{1, .6, .86}, upright, 1},
		{Cylinder, [3]float64{.3, -.2, .46}, [3]float64{.24, .6, .08}, alongZ, .2},
		{Cylinder, [3]float64{.3, -.2, -.46}, [3]float64{.24, .6, .08}, alongZ, .2},
		{Cylinder, [3]float64{-.3, -.2, .46}, [3]float64{.24, .6, .08}, alongZ, .2},
		{Cylinder, [3]float64{-.3, -.2, -.46}, [3]float64{.24, .6, .08}, alongZ, .2},
	},
	"ship": {
		{Cylinder, [3]float64{-.1, 0, 0}, [3]float64{.6, .5, .5}, alongX, 1},
		{Cone, [3]float64{.35, 0, 0}, [3]float64{.3, .5, .5}, alongX, .6},
		{Cone, [3]float64{-.29, 0, 0}, [3]float64{.38, 1, .08}, alongX, .45},
		{Cone, [3]float64{-.285, 0, 0}, [3]float64{.37, .08, 1}, alongX, .45},
		{Cone, [3]float64{-.4, 0, 0}, [3]float64{.2, .42, .42}, alongX, .15},
	},
}

func parts(name string, size Vec3) []Solid {
	for p := range Model {
		if name == p.String() {
			return []Solid{NewSolid(p, Vec3{}, size)}
		}
	}
	if name == "ring" {
		s := NewSolid(Model, Vec3{}, size)
		s.Mesh = ring()
		return []Solid{s}
	}
	if name == "capsule" {
		tip := min(max(size.X, size.Z), 0.999*size.Y)
		end, rise := spacetime.V(size.X, tip, size.Z), Vec3{Y: (size.Y - tip) / 2}
		return []Solid{
			NewSolid(Cylinder, Vec3{}, spacetime.V(size.X, size.Y-tip, size.Z)),
			NewSolid(Sphere, rise, end), NewSolid(Sphere, rise.Scale(-1), end),
		}
	}
	var solids []Solid
	for _, p := range compounds[name] {
		of := func(v [3]float64) Vec3 { return spacetime.V(v[0], v[1], v[2]).Mul(size) }
		solids = append(solids, Solid{p.primitive, of(p.centre), *p.axes, p.axes.In(of(p.size)).Abs().Scale(0.5), p.tone, nil})
	}
	return solids
}

// Cage is the twelve edges of the form's size box: the picture of something that does not block the view.
func (f *Form) Cage() Form {
	cage := Form{Name: f.Name, Axes: f.Axes, Half: f.Half}
	bar := min(0.05, f.Half.Len()/12)
	for axis := range 3 {
		along, u, v := spacetime.Axis(axis), spacetime.Axis((axis+1)%3), spacetime.Axis((axis+2)%3)
		for _, k := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			centre := u.Scale(k[0]).Plus(k[1], v).Mul(f.Half)
			s := NewSolid(Box, f.Axes.Out(centre), spacetime.V(bar, bar, bar).Plus(2, along.Mul(f.Half)))
			s.Axes = f.Axes
			cage.Solids = append(cage.Solids, s)
		}
	}
	cage.Radius = f.Half.Len() + bar
	return cage
}

// Rod is a thin cylinder from -half to half.
func Rod(half Vec3, thickness float64) Form {
	along, across := half.Unit(), half.Perpendicular()
	return New("cylinder", spacetime.V(thickness, 2*half.Len(), thickness), spacetime.Axes{X: across, Y: along, Z: across.Cross(along)})
}

// RingHole is the share of a ring's width that its hole takes: that of Saturn's rings.
const RingHole = 0.55

// ring is a cylinder with a hole along its axis.
var ring = sync.OnceValue(func() *Mesh {
	const sides = 128
	section := [5][2]float64{{1, -1}, {1, 1}, {RingHole, 1}, {RingHole, -1}, {1, -1}}
	var faces []Face
	for i := range sides {
		for k := range 4 {
			corner := func(side, end int) Corner {
				sin, cos := math.Sincos(2 * math.Pi * float64((i+side)%sides) / sides)
				at, out, up := section[k+end], section[k+1][1]-section[k][1], section[k][0]-section[k+1][0]
				return Corner{Place: narrow(spacetime.V(at[0]*sin, at[1], at[0]*cos)), Normal: narrow(spacetime.V(out*sin, up, out*cos))}
			}
			faces = append(faces, Face{Corners: [3]Corner{corner(0, 0), corner(1, 0), corner(1, 1)}}, Face{Corners: [3]Corner{corner(0, 0), corner(1, 1), corner(0, 1)}})
		}
	}
	return NewMesh(faces, spacetime.V(2, 2, 2))
})
