package objects

import (
	"cmp"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/world/model"
)

// Appearance is a shape with its material.
type Appearance struct {
	Shape string
	// Model, if set, names a file that is used in place of Shape.
	Model string
	// Colored gives a model its own colours.
	Colored  bool
	Size     Vec3
	Rotation Vec3 // degrees
	Material Material
}

// unitSize is the default size of most kinds.
var unitSize = cube(1)

// cube is a size that is the same every way.
func cube(extent float64) Vec3 { return Vec3{X: extent, Y: extent, Z: extent} }

func newAppearance(shape string, size Vec3, rgb uint32) Appearance {
	return Appearance{Shape: shape, Colored: true, Size: size, Material: newPaint(rgb)}
}

func (a *Appearance) shapeFields() []field.Field {
	return []field.Field{
		{
			Key:    "shape",
			Unused: a.Model != "",
			Value:  field.Choice{To: &a.Shape, Options: shape.Names},
			Doc: "A cylinder's or a ring's axis is y, a cone's tip and a wedge's ridge are at +y, and a plate lies " +
				"in its x-y plane. A real thing, such as a barn, brings its own size and colour.",
		},
		{
			Key:   "model",
			Label: "Model file",
			Value: field.Text{To: &a.Model, Use: field.ModelFile},
			Doc:   "A file in place of the shape. With one number for size, it keeps its proportions.",
		},
		{
			Key:    "colored",
			Label:  "Its own colours",
			Unused: a.Model == "",
			Value:  field.Flag{To: &a.Colored},
			Doc:    "Whether a model, or the parts of a real thing, have their own colours in place of the material's.",
		},
		a.sizeField(),
		a.rotationField(),
	}
}

func (a *Appearance) sizeField() field.Field {
	return field.Field{
		Key:   "size",
		First: true,
		Value: field.Vector{To: &a.Size, Dimension: quantity.Length, Use: field.Size},
		Frame: field.RestFrame,
		Doc:   "Its full extents, or one number for all three.",
	}
}

func (a *Appearance) rotationField() field.Field {
	return field.Field{
		Key:   "rotation",
		Value: field.Vector{To: &a.Rotation, Dimension: quantity.Angle},
		Frame: field.RestFrame,
		Doc:   "Right-handed turns about the fixed x, y and z axes, in that order.",
	}
}

func (a *Appearance) materialField() field.Field {
	return field.Field{
		Key:   "material",
		First: true,
		Value: field.Group(a.Material.fields),
		Doc:   "The light that its surface gives off.",
	}
}

// check takes the keys that lead to the appearance, if it is not the object's own.
func (a *Appearance) check(c *checker, keys ...any) {
	isPlate := a.Shape == "plate" && a.Model == ""
	hasFace := a.Size.X >= field.Smallest && a.Size.Y >= field.Smallest
	hasThickness := a.Size.Z >= field.Smallest
	if !hasFace || (!hasThickness && !isPlate) {
		c.fault(append(keys, "size"),
			"each extent must be more than 0; for something with no thickness, choose the shape plate")
	}
}

func (a *Appearance) isRoundSphere() bool {
	return a.Shape == "sphere" && a.Model == "" && a.Size == cube(a.Size.X)
}

// Form is the shape in the rest frame. For a model it is a box that holds that.
func (a *Appearance) Form() *shape.Form {
	name := a.Shape
	if a.Model != "" {
		name = "box"
	}
	form := new(shape.New(name, a.Size, spacetime.Rotation(a.Rotation)))
	if !a.Colored {
		surface.Untrim(form)
	}
	for i := range form.Solids {
		if solid := &form.Solids[i]; solid.Trim != shape.NoTrim {
			solid.Tone *= a.Material.Brightness
		}
	}
	return form
}

// The infrared and ultraviolet of a thing's paint, which keep it in sight when it moves fast.
const thingIR, thingUV = 0.5, 0.4

// AdoptShape makes the real size and the colour of a shape the defaults, if it is one of shape.Things. It is called
// before the fields are read.
func (a *Appearance) AdoptShape(name string) {
	thing := shape.ThingNamed(strings.ToLower(name))
	if thing == nil {
		return
	}
	a.Size = thing.Size
	a.Material.Light = Light{Color: field.RGB(thing.Colour), IR: thingIR, UV: thingUV}
	a.Material.Unlit = thing.Unlit
	a.Material.Pattern = cmp.Or(thing.Pattern, noPattern)
}

// paint is its material. Overtones take the place of a thing's own infrared and ultraviolet, which would wash them out.
func (a *Appearance) paint(level *Level) *Material {
	if !level.Overtones || !a.IsThing() {
		return &a.Material
	}
	paint := a.Material
	if paint.IR == thingIR {
		paint.IR = 0
	}
	if paint.UV == thingUV {
		paint.UV = 0
	}
	return &paint
}

// IsThing tells whether its shape is that of something real.
func (a *Appearance) IsThing() bool { return a.Model == "" && shape.ThingNamed(a.Shape) != nil }

func sphereOfRadius(radius float64) *shape.Form {
	return new(shape.New("sphere", cube(2*radius), spacetime.Unturned))
}

// loadAppearance makes the form and the material, with their files. Where a model fails, its box stands in.
func (a *Appearance) loadAppearance(st *Stage, path fieldPath) (*shape.Form, *surface.Material) {
	material := a.paint(st.Level).load(st, path)
	form := a.loadModel(st, path, material)
	if form == nil {
		form = a.formFor(st, material)
	}
	st.listMesh(form)
	return form, material
}

// stripAspect is the least width over height of a picture that a ring takes for a strip from its hole to its rim.
// Pictures of Saturn's rings are published both so and as seen from above.
const stripAspect = 4

// formFor is the Form, as it best takes a material's picture.
func (a *Appearance) formFor(st *Stage, material *surface.Material) *shape.Form {
	if a.Shape != "ring" || a.Model != "" || material.Decor == nil || material.Decor.Picture == nil {
		return st.sharedForm(a)
	}
	if size := material.Decor.Picture.Rect.Size(); size.X < stripAspect*size.Y {
		return st.sharedForm(a)
	}
	return new(shape.StripRing(a.Size, spacetime.Rotation(a.Rotation)))
}

// A sharedForm is a form, with what it was made from.
type sharedForm struct {
	form *shape.Form
	key  formKey
}

// A formKey is all that the Form of one shape depends on.
type formKey struct {
	size, rotation   Vec3
	brightness       float64
	isModel, colored bool
}

// sharedForm is an appearance's Form. That may be the last one's of the same shape, as it is all along a row of trees.
func (st *Stage) sharedForm(a *Appearance) *shape.Form {
	key := formKey{
		size: a.Size, rotation: a.Rotation, brightness: a.Material.Brightness,
		isModel: a.Model != "", colored: a.Colored,
	}
	last := st.loaded.forms[a.Shape]
	if last.form == nil || last.key != key {
		last = sharedForm{form: a.Form(), key: key}
		st.loaded.forms[a.Shape] = last
	}
	return last.form
}

// loadModel is the form of the model, whose own colours it puts in the material; or nil if there is no model to use.
func (a *Appearance) loadModel(st *Stage, path fieldPath, material *surface.Material) *shape.Form {
	if a.Model == "" {
		return nil
	}
	m, err := st.model(a.Model)
	if err != nil {
		st.fault(path.with("model"), err)
		return nil
	}
	mesh := m.Mesh
	if a.hasModelsColours(material) {
		a.useModelColours(st, path.with("model"), m, material)
	} else {
		mesh = m.WholeMesh()
	}
	return new(mesh.Form(a.Size, spacetime.Rotation(a.Rotation)))
}

// hasModelsColours holds unless the level turns them off, or gives the material a texture or a glow.
func (a *Appearance) hasModelsColours(material *surface.Material) bool {
	return a.Colored && a.Material.Texture == "" && material.Light.Kind == spectrum.Paint
}

// useModelColours paints the material as the model's files say, and warns of what they lack.
func (a *Appearance) useModelColours(st *Stage, path fieldPath, m *model.Model, material *surface.Material) {
	for _, warning := range m.Warnings {
		st.warn(path, warning.Error())
	}
	picture := st.layOver(m.Picture, a.Material.Color, path)
	if picture == nil {
		return
	}

	if material.Decor == nil {
		material.Decor = &surface.Decor{Cell: 1, Brightness: a.Material.Brightness}
	}
	material.Decor.Picture = picture
	material.Decor.Cells = true
}
