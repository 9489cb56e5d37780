package raster

import (
	"errors"
	"image"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
)

// levelTextures holds the level's pictures and stencils that were drawn lately.
type levelTextures struct {
	device  *gl.Device
	byImage map[image.Image]*levelTexture
}

type levelTexture struct {
	texture    *gl.Texture
	size       image.Point
	quads      *gl.BufferList // nil until llvmpipe asks for them
	idleFrames int
}

func (ts *levelTextures) bindStencil(stencil *image.Alpha) {
	ts.find(stencil, gl.R8, stencil.Pix).texture.Bind(stencilUnit)
}

func (ts *levelTextures) bindPicture(picture *image.RGBA) *levelTexture {
	t := ts.find(picture, gl.SRGBA8, picture.Pix)
	t.texture.Bind(pictureUnit)
	return t
}

// find uploads an image if it is new.
func (ts *levelTextures) find(source image.Image, format gl.Format, pixels []byte) *levelTexture {
	t := ts.byImage[source]
	if t == nil {
		size := source.Bounds().Size()
		t = &levelTexture{texture: ts.device.NewTexture(format, gl.Mipmapped, size, pixels), size: size}
		ts.byImage[source] = t
	}
	t.idleFrames = 0
	return t
}

// nextFrame frees the textures that have long been idle.
func (ts *levelTextures) nextFrame() {
	const maxIdleFrames = 60 * 60 // a minute of play

	for source, t := range ts.byImage {
		t.idleFrames++
		if t.idleFrames > maxIdleFrames {
			t.texture.Free()
			t.quads.Free()
			t.quads = nil
			delete(ts.byImage, source)
		}
	}
}

// A meshList holds a world's meshes one after another, as shape.Mesh.Start places them.
type meshList struct {
	list     gl.List
	uploaded []*shape.Mesh
}

// bind uploads the meshes unless they are those that it has.
func (m *meshList) bind(meshes []*shape.Mesh) error {
	if len(meshes) == 0 {
		return nil
	}
	if !slices.Equal(meshes, m.uploaded) {
		var parts [][]byte
		for _, mesh := range meshes {
			parts = append(parts, gl.Bytes(mesh.Nodes), gl.Bytes(mesh.Faces))
		}
		if err := upload(m.list, parts); err != nil {
			return err
		}
		m.uploaded = meshes
	}
	m.list.Bind(meshesUnit)
	return nil
}

var errListTooLong = errors.New(
	"the level's models or shadows are too much for the graphics driver: use simpler models, or fewer lamps")

// upload fills a list, every address of which must fit a layout.Int.
func upload(list gl.List, parts [][]byte) error {
	if gl.Texels(parts) > layout.MaxInt || !list.Upload(parts) {
		return errListTooLong
	}
	return nil
}
