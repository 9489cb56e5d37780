package shape

import (
	"math"
	"unsafe"

	"slowlight/runtime/physics/spacetime"
)

// A Mesh is triangles in unit space. Each is seen and met from both sides, so it need not be closed. The shaders read
// its nodes and faces as they lie in memory.
type Mesh struct {
	// Nodes is a tree of bounds, laid out as a heap: the root is node 1, node i holds 2i and 2i+1, and face k is the
	// leaf len(Faces)+k.
	Nodes []Node
	Faces []Face
	Size  Vec3 // in its file
}

// A Face is a triangle.
type Face struct {
	Corners [3]Corner
	Cell    [4]float32 // the part of a picture that its U and V go round in: left, top, width and height
	Tints   [3]float32 // what each corner multiplies a model's own picture by; see PackTint
	Wraps   Wraps
}

// A Corner is a place, with its normal and its place (U, V) in a picture.
type Corner struct {
	Place  [3]float32
	U      float32
	Normal [3]float32 // may be zero for NewMesh
	V      float32
}

// NewMesh makes a mesh of one or more faces that fill a box of the given size about the origin. It changes the faces.
func NewMesh(faces []Face, size Vec3) *Mesh {
	insideOut := signedVolume(faces) < 0
	centres := make([]faceCentre, len(faces))
	for i := range faces {
		face := &faces[i]
		if insideOut {
			face.Corners[1], face.Corners[2] = face.Corners[2], face.Corners[1]
			face.Tints[1], face.Tints[2] = face.Tints[2], face.Tints[1]
		}
		centres[i] = faceCentre{place: face.cornerSum(), face: int32(i)}
		face.moveToUnitSpace(size)
	}

	m := &Mesh{Nodes: make([]Node, 2*len(faces)), Faces: make([]Face, len(faces)), Size: size}
	m.buildSubtree(rootNode, centres, faces)
	return m
}

// signedVolume is six times the volume that the faces enclose; negative if they go clockwise, seen from outside.
func signedVolume(faces []Face) (volume float64) {
	for i := range faces {
		volume += faces[i].AreaNormal().Dot(FromFloat32(faces[i].Corners[0].Place))
	}
	return volume
}

// cornerSum is three times the face's centre.
func (f *Face) cornerSum() (sum [3]float32) {
	for _, corner := range f.Corners {
		for axis, x := range corner.Place {
			sum[axis] += x
		}
	}
	return sum
}

// moveToUnitSpace scales a face from a box of the given size, and turns each corner's normal to the face's front.
func (f *Face) moveToUnitSpace(size Vec3) {
	const minCosine = 0.05 // a normal that is missing, or lies nearly in the face, gives way to the face's own

	faceNormal := f.AreaNormal().Unit()
	for i := range f.Corners {
		corner := &f.Corners[i]
		normal := FromFloat32(corner.Normal).Unit()
		if cosine := normal.Dot(faceNormal); math.Abs(cosine) > minCosine {
			normal = normal.Scale(math.Copysign(1, cosine))
		} else {
			normal = faceNormal
		}
		corner.Place = ToFloat32(FromFloat32(corner.Place).Div(size).Scale(2))
		corner.Normal = ToFloat32(normal.Mul(size.Unit()))
	}
}

// withOnly is a mesh of one of the faces.
func (m *Mesh) withOnly(face *Face) *Mesh {
	return &Mesh{Nodes: []Node{rootNode: face.bounds()}, Faces: []Face{*face}, Size: m.Size}
}

// Start is where the mesh begins, in units of a Node's size, when all lie one after another: each one's nodes, and then
// its faces. For a mesh that is not among them it is their end.
func (m *Mesh) Start(all []*Mesh) (start int) {
	const nodesPerFace = int(unsafe.Sizeof(Face{}) / unsafe.Sizeof(Node{}))

	for _, other := range all {
		if other == m {
			break
		}
		start += len(other.Nodes) + len(other.Faces)*nodesPerFace
	}
	return start
}

// FromFloat32 is a vector of a Corner, to calculate with.
func FromFloat32(v [3]float32) Vec3 {
	return Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

// ToFloat32 is a vector as a Corner keeps it.
func ToFloat32(v Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

func (f *Face) places() (a, b, c Vec3) {
	return FromFloat32(f.Corners[0].Place), FromFloat32(f.Corners[1].Place), FromFloat32(f.Corners[2].Place)
}

// AreaNormal points to the side from which the corners go anticlockwise. Its length is twice the area.
func (f *Face) AreaNormal() Vec3 {
	a, b, c := f.places()
	return b.Sub(a).Cross(c.Sub(a))
}

// at is the face's point with barycentric weights, one for each corner.
func (f *Face) at(weights Vec3) Vec3 {
	a, b, c := f.places()
	return a.Scale(weights.X).Plus(weights.Y, b).Plus(weights.Z, c)
}

// hit is the s ≥ 0 for which origin + s·along is on the face, or infinity (Möller and Trumbore, 1997).
func (f *Face) hit(origin, along Vec3) float64 {
	const overlap = 1e-11 // each face is grown by this share, so that no ray slips between two

	a, b, c := f.places()
	normal := f.AreaNormal()
	fromCorner := origin.Sub(a)
	scale := -1 / normal.Dot(along)
	moment := fromCorner.Cross(along)

	u := moment.Dot(c.Sub(a)) * scale
	v := -moment.Dot(b.Sub(a)) * scale
	s := fromCorner.Dot(normal) * scale
	if u >= -overlap && v >= -overlap && u+v <= 1+overlap && s >= 0 {
		return s
	}
	return math.Inf(1)
}

// nearest gives the weights of the face's point that is nearest to a point, once unit space has been scaled by half.
func (f *Face) nearest(point, half Vec3) (weights Vec3) {
	const minLengthSquared = 1e-300 // for an edge of no length

	a, b, c := f.places()
	corners := [3]Vec3{a.Mul(half).Sub(point), b.Mul(half).Sub(point), c.Mul(half).Sub(point)}

	// The foot of the perpendicular, if that is in the face.
	normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
	weights = Vec3{
		X: corners[1].Cross(corners[2]).Dot(normal),
		Y: corners[2].Cross(corners[0]).Dot(normal),
		Z: corners[0].Cross(corners[1]).Dot(normal),
	}
	if sum := weights.Sum(); min(weights.X, weights.Y, weights.Z) >= 0 && sum > 0 {
		return weights.Scale(1 / sum)
	}

	// Otherwise a point of an edge.
	least := math.Inf(1)
	for i, from := range corners {
		next := (i + 1) % 3
		edge := corners[next].Sub(from)
		share := min(max(-from.Dot(edge)/(edge.Dot(edge)+minLengthSquared), 0), 1)
		if distance := from.Plus(share, edge).Len(); distance < least {
			least = distance
			weights = spacetime.Axis(i).Scale(1-share).Plus(share, spacetime.Axis(next))
		}
	}
	return weights
}
