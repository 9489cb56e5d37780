package raster

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/shape"
)

// A list is a buffer that shaders read as a texture.
type list struct {
	buffer, texture uint32
	size            int // in texels
}

func (l *list) bind(unit uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_BUFFER, l.texture)
}

// resize makes room for so many texels of 16 bytes, and leaves the buffer bound.
func (l *list) resize(unit, format uint32, texels int) error {
	if l.buffer == 0 {
		gl.GenBuffers(1, &l.buffer)
		gl.GenTextures(1, &l.texture)
	}
	gl.BindBuffer(gl.TEXTURE_BUFFER, l.buffer)
	if l.bind(unit); texels <= l.size {
		return nil
	}
	var most int32
	if gl.GetIntegerv(gl.MAX_TEXTURE_BUFFER_SIZE, &most); texels > min(int(most), 1<<24) { // a float32 counts no further
		return errors.New("the level's models or shadows are too much for the graphics driver: use simpler models, or fewer lamps")
	}
	// llvmpipe compiles a shader anew if the low 16 bits of the size in bytes change, or whether it is a power of two.
	const step = 1 << 12
	l.size = (texels/step + 2 | 1) * step
	gl.BufferData(gl.TEXTURE_BUFFER, 16*l.size, nil, gl.DYNAMIC_DRAW)
	gl.TexBuffer(gl.TEXTURE_BUFFER, format, l.buffer)
	return nil
}

func (l *list) free() {
	gl.DeleteBuffers(1, &l.buffer)
	gl.DeleteTextures(1, &l.texture)
}

// fill writes into the bound list from a texel on, and returns the next.
func fill[T any](at int, data []T) int {
	bytes := sizeOf(data)
	gl.BufferSubData(gl.TEXTURE_BUFFER, 16*at, bytes, unsafe.Pointer(&data[0]))
	return at + bytes/16
}

func (r *Renderer) uploadRecords(p *pane) {
	total := 0
	for i := range p.collectors {
		p.collectors[i].firstRecord = total
		total += len(p.collectors[i].lighter.Records)
	}
	if total == 0 || r.err != nil {
		return
	}
	r.err = p.records.resize(recordsUnit, gl.RGBA32F, total)
	for i := range p.collectors {
		if c := &p.collectors[i]; len(c.lighter.Records) > 0 && r.err == nil {
			fill(c.firstRecord, c.lighter.Records)
		}
	}
}

func (r *Renderer) uploadMeshes(meshes []*shape.Mesh) {
	if len(meshes) == 0 || slices.Equal(meshes, r.uploaded) || r.err != nil {
		return
	}
	if r.err = r.meshes.resize(meshesUnit, gl.RGBA32UI, new(shape.Mesh).Start(meshes)); r.err == nil {
		at := 0
		for _, m := range meshes {
			at = fill(fill(at, m.Nodes), m.Faces)
		}
		r.uploaded = meshes
	}
}
