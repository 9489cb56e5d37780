package shape

import (
	"math/bits"
	"slices"
	"sync"

	"slowlight/runtime/physics/spacetime"
)

// A Node bounds some faces. For each of x, y and z it has their least place in the low 16 bits and their most in the
// high ones, in NodeSteps from -1. Last is the axis along which its first child lies before its second.
type Node [4]uint32

// NodeSteps is how many of a node's places lie in a unit of length, so that the whole cube fits in 16 bits.
const NodeSteps = 32767.0

const (
	rootNode = 1

	placeBits = 16
	lastPlace = 1<<placeBits - 1
	splitAxis = 3 // where a Node has that axis
)

func packRange(least, most uint32) uint32 { return least | most<<placeBits }
func leastOf(packed uint32) uint32        { return packed & lastPlace }
func mostOf(packed uint32) uint32         { return packed >> placeBits }

// box gives the node's corners in unit space.
func (n *Node) box() (lo, hi Vec3) {
	loSteps := Vec3{X: float64(leastOf(n[0])), Y: float64(leastOf(n[1])), Z: float64(leastOf(n[2]))}
	hiSteps := Vec3{X: float64(mostOf(n[0])), Y: float64(mostOf(n[1])), Z: float64(mostOf(n[2]))}
	corner := spacetime.Diagonal(1)
	return loSteps.Scale(1 / NodeSteps).Sub(corner), hiSteps.Scale(1 / NodeSteps).Sub(corner)
}

// bounds is the leaf that holds the face. It is rounded outwards, and so is never flat.
func (f *Face) bounds() (leaf Node) {
	const margin = 0.1 // of a step, for the rounding of the shaders' float32

	a, b, c := f.places()
	lo := a.Min(b).Min(c).Array()
	hi := a.Max(b).Max(c).Array()
	for axis := range 3 {
		least := max((lo[axis]+1)*NodeSteps-margin, 0)
		most := min((hi[axis]+1)*NodeSteps+(1+margin), lastPlace)
		leaf[axis] = packRange(uint32(least), uint32(most))
	}
	return leaf
}

// A faceCentre is what a face is sorted by while the tree is built.
type faceCentre struct {
	place [3]float32
	face  int32
}

// buildSubtree fills in a node and all below it, for the faces that centres lists. It parts them across their widest
// spread.
func (m *Mesh) buildSubtree(node int, centres []faceCentre, faces []Face) {
	const minFacesInParallel = 20_000 // fewer are not worth a goroutine

	if len(centres) == 1 {
		face := &faces[centres[0].face]
		m.Faces[node-len(faces)] = *face
		m.Nodes[node] = face.bounds()
		return
	}

	axis := widestAxis(centres)
	cut := leavesInFirstChild(len(centres))
	selectLeast(centres, cut, axis)

	first, second := 2*node, 2*node+1
	if len(centres) > minFacesInParallel {
		var firstDone sync.WaitGroup
		firstDone.Go(func() { m.buildSubtree(first, centres[:cut], faces) })
		m.buildSubtree(second, centres[cut:], faces)
		firstDone.Wait()
	} else {
		m.buildSubtree(first, centres[:cut], faces)
		m.buildSubtree(second, centres[cut:], faces)
	}

	for k := range 3 {
		a, b := m.Nodes[first][k], m.Nodes[second][k]
		m.Nodes[node][k] = packRange(min(leastOf(a), leastOf(b)), max(mostOf(a), mostOf(b)))
	}
	m.Nodes[node][splitAxis] = uint32(axis)
}

func widestAxis(centres []faceCentre) int {
	lo := FromFloat32(centres[0].place)
	hi := lo
	for _, centre := range centres {
		lo = lo.Min(FromFloat32(centre.place))
		hi = hi.Max(FromFloat32(centre.place))
	}
	spread := hi.Sub(lo).Array()
	return max(slices.Index(spread[:], slices.Max(spread[:])), 0) // a NaN is not found
}

// leavesInFirstChild is how many of a node's two or more leaves lie under its first child. A heap's last row fills from
// the left, so either the first child is full, or the second is full but for that row.
func leavesInFirstChild(leaves int) int {
	fullChild := 1 << (bits.Len(uint(leaves-1)) - 1) // the greatest power of 2 below leaves
	return min(fullChild, leaves-fullChild/2)
}

// selectLeast puts the n centres that are least along an axis first, by Hoare's selection.
func selectLeast(centres []faceCentre, n, axis int) {
	lo, hi := 0, len(centres)-1
	for lo < hi {
		pivot := centres[lo+scramble(hi)%(hi-lo+1)].place[axis]
		i, j := lo, hi
		for i <= j {
			for centres[i].place[axis] < pivot {
				i++
			}
			for centres[j].place[axis] > pivot {
				j--
			}
			if i <= j {
				centres[i], centres[j] = centres[j], centres[i]
				i++
				j--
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

// scramble is Knuth's multiplicative hash. It picks pivots that no order of a file's faces makes slow, and that are the
// same in every run.
func scramble(n int) int {
	const (
		goldenRatio = 2654435761 // 2³²/φ
		weakBits    = 8
	)
	return int(uint32(n) * goldenRatio >> weakBits)
}
