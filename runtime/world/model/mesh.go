package model

import (
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

const (
	// minExtent gives a flat model some thickness, as a share of its largest extent, so that its size can be divided
	// by.
	minExtent = 1e-6
	// maxRepeats bounds texture coordinates, which a material may scale, so that they stay finite.
	maxRepeats = 1e9
)

// buildMesh makes a mesh of some of the triangles, in the box that all of them fill. It centres that box and scales its
// largest extent to 1, before it narrows anything to float32, for which the coordinates of a survey have too many
// digits. The cells are nil for a mesh with no colours of its own.
func (r *reader) buildMesh(triangles []triangle, atlasCells *cells) *shape.Mesh {
	low, high := r.bounds()
	centre := low.Add(high).Scale(0.5)
	extents := high.Sub(low)
	scale := 1 / max(extents.X, extents.Y, extents.Z)
	size := extents.Scale(scale).Max(spacetime.Diagonal(minExtent))
	if slices.ContainsFunc(r.triangles, func(t triangle) bool { return t.isBack }) {
		size = size.Add(spacetime.Diagonal(2 * sideGap))
	}
	smoothNormals := r.smoothNormals()

	faces := make([]shape.Face, len(triangles))
	for i := range triangles {
		t := &triangles[i]
		m := &r.materials[t.material]
		var lift vec3
		if t.isBack {
			lift = r.areaNormal(t).Unit().Scale(sideGap)
		}

		for k, c := range t.corners {
			position := r.position(c).Sub(centre).Scale(scale).Add(lift)

			// With no coordinates of its own, a corner takes the picture as a slide thrown from the front.
			inPicture := position.Div(size).Add(spacetime.V(0.5, 0.5, 0))
			if c.textureCoordinate > 0 {
				inPicture = r.textureCoordinates[c.textureCoordinate-1].Mul(m.scale).Add(m.offset)
			}

			var normal vec3 // zero gives the face's own
			if c.normal > 0 {
				normal = r.normals[c.normal-1]
			} else if t.smooth {
				normal = smoothNormals[c.position-1]
			}

			faces[i].Corners[k] = shape.Corner{
				Place:  shape.ToFloat32(position),
				Normal: shape.ToFloat32(normal.Unit()),
				U:      float32(min(max(inPicture.X, -maxRepeats), maxRepeats)),
				V:      float32(min(max(inPicture.Y, -maxRepeats), maxRepeats)),
			}
		}
		if atlasCells != nil {
			r.paint(&faces[i], t, atlasCells)
		}
	}
	return shape.NewMesh(faces, size)
}

// paint gives a triangle's face its cell and its tints.
func (r *reader) paint(face *shape.Face, t *triangle, atlasCells *cells) {
	m := &r.materials[t.material]
	switch {
	case m.picture != nil:
		face.Cell = atlasCells.pictures[t.material]
		face.Wraps = m.wraps
	case r.takesLevelsColour(t):
		face.Cell = atlasCells.clear
	default:
		face.Cell = atlasCells.white
	}
	for k, c := range t.corners {
		tint := m.tint(r.colour(c))
		face.Tints[k] = shape.PackTint(spacetime.V(tint.R, tint.G, tint.B))
	}
}

// bounds is the box round the triangles. A vertex that no triangle uses does not count.
func (g *geometry) bounds() (low, high vec3) {
	low = g.position(g.triangles[0].corners[0])
	high = low
	for i := range g.triangles {
		for _, c := range g.triangles[i].corners {
			low = low.Min(g.position(c))
			high = high.Max(g.position(c))
		}
	}
	return low, high
}

// smoothNormals sums, for each position, the normals of the smooth triangles that meet there, weighted by area. The
// other side of a sheet must not cancel them: its backs do not count, and a normal that points against the sum so far
// is turned round.
func (g *geometry) smoothNormals() []vec3 {
	const oppositeCosine = -0.5 // the faces of a tetrahedron, at -1/3, are not opposite

	sums := make([]vec3, len(g.positions))
	for i := range g.triangles {
		t := &g.triangles[i]
		if !t.smooth || t.isBack {
			continue
		}
		normal := g.areaNormal(t)
		for _, c := range t.corners {
			sum := &sums[c.position-1]
			if along := sum.Dot(normal); along < 0 && along < oppositeCosine*sum.Len()*normal.Len() {
				*sum = sum.Sub(normal)
			} else {
				*sum = sum.Add(normal)
			}
		}
	}
	return sums
}
