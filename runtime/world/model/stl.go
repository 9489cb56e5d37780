package model

import (
	"encoding/binary"
	"fmt"
	"math"

	"slowlight/runtime/physics/spacetime"
)

// stl tells binary from text by the length, since many binary files start with "solid" too.
func (r *reader) stl(data []byte) error {
	const header, facet = 84, 50
	count := int64(-1)
	if len(data) >= header {
		count = int64(binary.LittleEndian.Uint32(data[header-4:]))
	}
	if count <= 0 || header+facet*count > int64(len(data)) {
		if err := lines(r.name, data, r.stlLine); err != nil || (len(r.triangles) > 0 && r.polygon == nil) {
			return err
		}
		return fmt.Errorf("%s is cut short, or is not an STL file with faces: export it again", r.name)
	} else if count > MaxFaces {
		return fmt.Errorf("%s: %w", r.name, errTooMany)
	}
	for i := range int(count) {
		for k := 1; k <= 3; k++ { // after the normal, which is often wrong
			number := func(axis int) float64 {
				return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[header+facet*i+12*k+4*axis:])))
			}
			v := spacetime.V(number(0), number(1), number(2))
			if !(v.Len() < 1e30) {
				return fmt.Errorf("%s: triangle %d has a corner that is not finite: export it again", r.name, i+1)
			}
			r.next.corners[k-1] = r.stlCorner(v)
		}
		r.triangles = append(r.triangles, r.next)
	}
	return nil
}

// stlCorner stands a place up: in STL files z is upwards.
func (r *reader) stlCorner(v vec3) corner {
	r.places = append(r.places, spacetime.V(v.X, v.Z, -v.Y))
	return corner{place: int32(len(r.places))}
}

// stlLine keeps the polygon nil only after a solid's end.
func (r *reader) stlLine(key string, words []string) error {
	switch key {
	case "vertex":
		v, err := vector(words, 3)
		if r.polygon = append(r.polygon, r.stlCorner(v)); len(r.places) > 3*MaxFaces {
			return errTooMany
		}
		return err
	case "endloop":
		polygon := r.polygon
		r.polygon = polygon[:0]
		return r.cut(polygon)
	case "endsolid", "end":
		r.polygon = nil
	}
	return nil
}
