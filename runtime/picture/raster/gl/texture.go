package gl

import "image"

// A Format is how the driver stores texels, and how Go gives them to it.
type Format struct {
	Storage  Enum // OpenGL's internal format
	Channels Enum // of Go's texels
	Type     Enum // of each of their channels
}

// The formats. Every driver can filter and blend all but those of 32 bits.
var (
	R8       = Format{Storage: glR8, Channels: glRed, Type: glUnsignedByte}
	RGBA8    = Format{Storage: glRGBA8, Channels: glRGBA, Type: glUnsignedByte}
	SRGBA8   = Format{Storage: glSRGB8Alpha8, Channels: glRGBA, Type: glUnsignedByte}
	RGBA16F  = Format{Storage: glRGBA16F, Channels: glRGBA, Type: glFloat}
	RGBA32F  = Format{Storage: glRGBA32F, Channels: glRGBA, Type: glFloat}
	RGBA32UI = Format{Storage: glRGBA32UI, Channels: glRGBAInteger, Type: glUnsignedInt}

	depth32F = Format{Storage: glDepthComponent32F, Channels: glDepthComponent, Type: glFloat}
)

// A Filter is how a texture is read between its texels.
type Filter uint8

// The filters.
const (
	Nearest   Filter = iota
	Linear           // between the nearest texels
	Mipmapped        // and between smaller copies of the texture, which are made from its first pixels
)

// A Unit is a place to bind a texture, at which a sampler reads it.
type Unit int

const (
	// unitCount is how many units OpenGL 3.3 and WebGL 2 promise a shader.
	unitCount = 16
	// Units is how many of them are free. The last is where the device binds a texture in order to change it.
	Units    = unitCount - 1
	editUnit = Units
)

// A Texture is an array of texels that shaders read.
type Texture struct {
	device *Device
	handle Handle
	target Enum
	format Format
}

// NewTexture makes a 2D texture whose edges go on for ever. The pixels may be nil.
func (d *Device) NewTexture(format Format, filter Filter, size image.Point, pixels []byte) *Texture {
	t := d.newTexture(glTexture2D, format)
	t.setFilter(filter)
	d.call().TexImage2D(t.target, format, size, pixels)
	if filter == Mipmapped {
		d.call().GenerateMipmap(t.target)
	}
	return t
}

// NewVolume makes a 3D texture with a Linear filter. Its layers repeat, and its other edges go on for ever.
func (d *Device) NewVolume(format Format, size image.Point, layers int, pixels []byte) *Texture {
	t := d.newTexture(glTexture3D, format)
	t.setFilter(Linear)
	d.call().TexImage3D(t.target, format, size, layers, pixels)
	return t
}

// newTexture makes a texture with no texels, and leaves it ready to be changed.
func (d *Device) newTexture(target Enum, format Format) *Texture {
	t := &Texture{device: d, handle: d.call().CreateTexture(), target: target, format: format}
	t.edit()
	return t
}

func (t *Texture) setFilter(filter Filter) {
	d := t.device
	switch filter {
	case Nearest:
		d.call().TexParameteri(t.target, glTextureMinFilter, glNearest)
		d.call().TexParameteri(t.target, glTextureMagFilter, glNearest)
	case Linear:
		d.call().TexParameteri(t.target, glTextureMinFilter, glLinear)
	case Mipmapped:
		d.call().TexParameteri(t.target, glTextureMinFilter, glLinearMipmapLinear)
	}
	d.call().TexParameteri(t.target, glTextureWrapS, glClampToEdge)
	d.call().TexParameteri(t.target, glTextureWrapT, glClampToEdge)
}

// Write replaces an area of a 2D texture.
func (t *Texture) Write(area image.Rectangle, pixels []byte) {
	t.edit()
	t.device.call().TexSubImage2D(t.target, t.format, area, pixels)
}

// Bind lets the samplers of a unit read the texture.
func (t *Texture) Bind(unit Unit) {
	d := t.device
	if d.textures[unit] == t {
		return
	}
	d.activate(unit)
	d.textures[unit] = t
	d.call().BindTexture(t.target, t.handle)
}

// Free deletes the texture. It does nothing to nil.
func (t *Texture) Free() {
	if t != nil {
		t.device.call().DeleteTexture(t.handle)
	}
}

// edit makes the texture the one that OpenGL's calls change.
func (t *Texture) edit() {
	t.Bind(editUnit)
	t.device.activate(editUnit)
}

func (d *Device) activate(unit Unit) {
	if unit != d.activeUnit {
		d.activeUnit = unit
		d.call().ActiveTexture(glTexture0 + Enum(unit))
	}
}
