package shape

import (
	"math"
	"math/bits"
	"slices"
	"sync"
	"unsafe"
)

// A Mesh is triangles in unit space. Each is seen and met from both sides, so it need not be closed. The shaders read
// its nodes and faces as they lie in memory.
type Mesh struct {
	// Nodes is a heap of bounds: node i holds 2i and 2i+1, and face k is the leaf len(Faces)+k.
	Nodes []Node
	Faces []Face
	Size  Vec3 // in its file
}

// A Node has, for each axis, its least place in the low 16 bits and its most in the high ones; then the axis along
// which its first child lies before its second.
type Node [4]uint32

// A Face is a triangle.
type Face struct {
	Corners [3]Corner
	Cell    [4]float32 // the part of a picture that its U and V go round in: left, top, width and height
}

// A Corner is a place, with its normal and its place in a picture.
type Corner struct {
	Place  [3]float32
	U      float32
	Normal [3]float32 // may be zero for NewMesh
	V      float32
}

// Start is where the mesh begins, in units of a Node's size, when all lie one after another: nodes, and then faces.
// For a mesh that is not among them it is their end.
func (m *Mesh) Start(all []*Mesh) (start int) {
	for _, other := range all {
		if other == m {
			break
		}
		start += len(other.Nodes) + len(other.Faces)*int(unsafe.Sizeof(Face{})/unsafe.Sizeof(Node{}))
	}
	return start
}

// NodeSteps is how many of a node's places lie in one of unit space's lengths.
const NodeSteps = 32767.0

func wide(v [3]float32) Vec3   { return Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])} }
func narrow(v Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

func (f *Face) places() (a, b, c Vec3) {
	return wide(f.Corners[0].Place), wide(f.Corners[1].Place), wide(f.Corners[2].Place)
}

// Across is the side from which the corners go anticlockwise. Its length is twice the area.
func (f *Face) Across() Vec3 {
	a, b, c := f.places()
	return b.Sub(a).Cross(c.Sub(a))
}

// NewMesh takes one or more faces that fill a box of the given size about the origin.
func NewMesh(faces []Face, size Vec3) *Mesh {
	order, volume := make([]centred, len(faces)), 0.0
	for i := range faces {
		volume += faces[i].Across().Dot(wide(faces[i].Corners[0].Place))
	}
	for i := range faces {
		f := &faces[i]
		if volume < 0 { // it is inside out
			f.Corners[1], f.Corners[2] = f.Corners[2], f.Corners[1]
		}
		flat := f.Across().Unit()
		order[i].face = int32(i)
		for k := range f.Corners {
			c := &f.Corners[k]
			normal := wide(c.Normal).Unit()
			if side := normal.Dot(flat); math.Abs(side) > 0.05 {
				normal = normal.Scale(math.Copysign(1, side))
			} else {
				normal = flat
			}
			for axis, x := range c.Place {
				order[i].centre[axis] += x
			}
			c.Place, c.Normal = narrow(wide(c.Place).Div(size).Scale(2)), narrow(normal.Mul(size.Unit()))
		}
	}
	m := &Mesh{Nodes: make([]Node, 2*len(faces)), Faces: make([]Face, len(faces)), Size: size}
	m.split(1, order, faces)
	return m
}

type centred struct {
	centre [3]float32
	face   int32
}

func (m *Mesh) split(i int, part []centred, faces []Face) {
	if len(part) == 1 {
		m.Faces[i-len(faces)] = faces[part[0].face]
		m.Nodes[i] = faces[part[0].face].bounds()
		return
	}
	lo, hi := wide(part[0].centre), wide(part[0].centre)
	for _, c := range part {
		lo, hi = lo.Min(wide(c.centre)), hi.Max(wide(c.centre))
	}
	spread := hi.Sub(lo).Array()
	axis := max(slices.Index(spread[:], slices.Max(spread[:])), 0)
	quarter := 1 << (bits.Len(uint(len(part)-1)) - 1) // a heap's last row fills from the left
	cut := min(quarter, len(part)-quarter/2)
	partition(part, cut, axis)
	var first sync.WaitGroup
	if len(part) > 20_000 {
		first.Go(func() { m.split(2*i, part[:cut], faces) })
	} else {
		m.split(2*i, part[:cut], faces)
	}
	m.split(2*i+1, part[cut:], faces)
	first.Wait()
	for k := range 3 {
		a, b := m.Nodes[2*i][k], m.Nodes[2*i+1][k]
		m.Nodes[i][k] = min(a&0xffff, b&0xffff) | max(a>>16, b>>16)<<16
	}
	m.Nodes[i][3] = uint32(axis)
}

// partition puts the n least first, by Hoare's selection.
func partition(part []centred, n, axis int) {
	for lo, hi := 0, len(part)-1; lo < hi; {
		pivot, i, j := part[lo+int(uint32(hi)*2654435761>>8)%(hi-lo+1)].centre[axis], lo, hi
		for i <= j {
			for part[i].centre[axis] < pivot {
				i++
			}
			for part[j].centre[axis] > pivot {
				j--
			}
			if i <= j {
				part[i], part[j], i, j = part[j], part[i], i+1, j-1
			}
		}
		if j < n {
			lo = i
		}
		if n < i {
			hi = j
		}
	}
}

func (f *Face) bounds() (n Node) {
	a, b, c := f.places()
	lo, hi := a.Min(b).Min(c).Array(), a.Max(b).Max(c).Array()
	for k := range 3 {
		n[k] = uint32(max((lo[k]+1)*NodeSteps-0.1, 0)) | uint32(min((hi[k]+1)*NodeSteps+1.1, 0xffff))<<16
	}
	return n
}

// only is a mesh of one of the faces.
func (m *Mesh) only(face *Face) *Mesh { return &Mesh{[]Node{{}, face.bounds()}, []Face{*face}, m.Size} }
