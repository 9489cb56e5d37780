package model

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// minExtent gives a flat model some thickness, as a share of its largest extent, so that its size can be divided by.
const minExtent = 1e-6

// buildMesh centres the triangles and scales their largest extent to 1. It does so before it narrows them to float32,
// for which the coordinates of a survey have too many digits. Cells, unless nil, has each material's part of the
// model's picture.
func (r *reader) buildMesh(cells []cell) *shape.Mesh {
	low, high := r.bounds()
	centre := low.Add(high).Scale(0.5)
	extents := high.Sub(low)
	scale := 1 / max(extents.X, extents.Y, extents.Z)
	size := extents.Scale(scale).Max(spacetime.V(minExtent, minExtent, minExtent))
	smoothNormals := r.smoothNormals()

	faces := make([]shape.Face, len(r.triangles))
	for i, t := range r.triangles {
		for k, c := range t.corners {
			position := r.position(c).Sub(centre).Scale(scale)

			// With no coordinates of its own, a corner takes the picture as a slide thrown from the front.
			inPicture := position.Div(size).Add(spacetime.V(0.5, 0.5, 0))
			if c.textureCoordinate > 0 {
				inPicture = r.textureCoordinates[c.textureCoordinate-1]
			}

			var normal vec3 // zero gives the face's own
			if c.normal > 0 {
				normal = r.normals[c.normal-1]
			} else if t.smooth {
				normal = smoothNormals[c.position-1]
			}

			faces[i].Corners[k] = shape.Corner{
				Place:  toFloat32(position),
				Normal: toFloat32(normal.Unit()),
				U:      float32(inPicture.X),
				V:      float32(inPicture.Y),
			}
		}
		if cells != nil {
			faces[i].Cell = cells[t.material]
		}
	}
	return shape.NewMesh(faces, size)
}

// bounds is the box round the triangles. A vertex that no triangle uses does not count.
func (r *reader) bounds() (low, high vec3) {
	low = r.position(r.triangles[0].corners[0])
	high = low
	for i := range r.triangles {
		for _, c := range r.triangles[i].corners {
			low = low.Min(r.position(c))
			high = high.Max(r.position(c))
		}
	}
	return low, high
}

// smoothNormals sums, for each position, the normals of the smooth triangles that meet there, weighted by area.
func (r *reader) smoothNormals() []vec3 {
	sums := make([]vec3, len(r.positions))
	for i := range r.triangles {
		t := &r.triangles[i]
		if !t.smooth {
			continue
		}
		normal := r.areaNormal(t)
		for _, c := range t.corners {
			sums[c.position-1] = sums[c.position-1].Add(normal)
		}
	}
	return sums
}

func toFloat32(v vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
