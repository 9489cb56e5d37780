package raster

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A stream is a buffer that is written from front to back, and holds several frames, so that the driver seldom
// has to wait for a draw that still reads it.
type stream struct {
	target     uint32
	size, used int
}

func newStream(target uint32) stream {
	var id uint32
	gl.GenBuffers(1, &id)
	gl.BindBuffer(target, id)
	return stream{target: target}
}

// reserve makes room for so many bytes in a row, and returns their offset.
func (s *stream) reserve(bytes int) uintptr {
	if s.used+bytes > s.size {
		if s.used = 0; 2*bytes > s.size {
			s.size = max(4*bytes, 4<<20)
			gl.BufferData(s.target, s.size, nil, gl.STREAM_DRAW)
		}
	}
	return uintptr(s.used)
}

// put writes into the room that was reserved.
func put[T any](s *stream, data []T) {
	if bytes := sizeOf(data); bytes > 0 {
		gl.BufferSubData(s.target, s.used, bytes, unsafe.Pointer(&data[0]))
		s.used += bytes
	}
}

func sizeOf[T any](data []T) int { return len(data) * int(unsafe.Sizeof(data[0])) }

// layOut says that vertices of so many vec4s start at an offset of the vertex stream.
func (r *Renderer) layOut(offset uintptr, attributes int) {
	for i := range attributes {
		gl.VertexAttribPointerWithOffset(uint32(i), 4, gl.FLOAT, false, int32(16*attributes), offset+uintptr(16*i))
	}
	for ; r.enabled < attributes; r.enabled++ {
		gl.EnableVertexAttribArray(uint32(r.enabled))
	}
	for ; r.enabled > attributes; r.enabled-- {
		gl.DisableVertexAttribArray(uint32(r.enabled - 1))
	}
}
