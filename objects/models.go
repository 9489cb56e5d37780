package objects

import (
	"cmp"
	"fmt"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/world/model"
)

// maxFaces is the most triangles in a level's different models together.
const maxFaces = model.MaxFaces

type loadedModel struct {
	*model.Model
	err error
}

func (st *Stage) model(name string) loadedModel {
	got, known := st.models[name]
	if !known {
		if st.faces <= maxFaces && len(st.models) < maxPictures {
			got.Model, got.err = st.Assets.Model(name)
		}
		if got.Model != nil {
			st.faces += len(got.Mesh.Faces)
		}
		if st.faces > maxFaces || len(st.models) >= maxPictures {
			got = loadedModel{err: fmt.Errorf("a level may have at most %d different models, with %d triangles in all: use fewer, or simpler ones", maxPictures, maxFaces)}
		}
		st.models[name] = got
	}
	return got
}

// listed puts a form's mesh, if it has one, among the level's.
func (st *Stage) listed(f *shape.Form) *shape.Form {
	if mesh := f.Solids[0].Mesh; mesh != nil && !slices.Contains(st.Meshes, mesh) {
		st.Meshes = append(st.Meshes, mesh)
	}
	return f
}

// body loads the form and the material. Where a model fails, the shape stands in. A fault names the keys that lead to it.
func (l *Appearance) body(st *Stage, entry int, keys ...string) (*shape.Form, *surface.Material) {
	material := l.Material.surface(st, entry, append(keys, "material")...)
	if l.Model == "" {
		return st.listed(l.Form()), material
	}
	m := st.model(l.Model)
	if m.err != nil {
		st.fault(entry, append(keys, "model"), m.err)
		return l.Form(), material
	}
	switch own := l.Colored && l.Material.Texture == "" && material.Light.Kind == spectrum.Paint; {
	case own && m.Unpainted != nil:
		st.fault(entry, append(keys, "model"), fmt.Errorf("%w; or do without the model's colours, by colored: false", m.Unpainted))
	case own && m.Picture != nil:
		material.Decor = cmp.Or(material.Decor, &surface.Decor{Cell: 1, Brightness: l.Material.Brightness})
		material.Decor.Picture, material.Decor.Cells = m.Picture, true
	}
	return st.listed(new(m.Mesh.Form(l.Size, spacetime.Rotation(l.Rotation)))), material
}
