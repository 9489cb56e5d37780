// Package gltest has a backend for tests, which draws nothing and notes what it is asked.
package gltest

import (
	"image"
	"slices"

	"slowlight/runtime/picture/raster/gl"
)

// A Backend stands for a graphics card with the least limits that the renderer accepts. Its methods are gl.Backend's.
type Backend struct {
	// Calls has the name of each call, in order.
	Calls []string
	// Writes has each call of TexSubImage2D, if KeepWrites is set.
	Writes     []Write
	KeepWrites bool

	lastHandle gl.Handle
}

// A Write is some texels that were sent to an area of a texture.
type Write struct {
	Area   image.Rectangle
	Pixels []byte
}

// MaxTextureSize is the Backend's.
const MaxTextureSize = 2048

const framebufferComplete = 0x8CD5

func (b *Backend) note(call string) { b.Calls = append(b.Calls, call) }

func (b *Backend) create(call string) gl.Handle {
	b.note(call)
	b.lastHandle++
	return b.lastHandle
}

func (*Backend) Driver() gl.Driver {
	return gl.Driver{Name: "gltest", ES: true, MaxTextureSize: MaxTextureSize, MaxPointSize: 63}
}

func (b *Backend) GetError() gl.Enum {
	b.note("GetError")
	return 0
}

func (b *Backend) CheckFramebufferStatus(gl.Enum) gl.Enum {
	b.note("CheckFramebufferStatus")
	return framebufferComplete
}

func (b *Backend) BuildProgram(_, _ string) (gl.Handle, error) { return b.create("BuildProgram"), nil }

func (b *Backend) GetUniformLocation(gl.Handle, string) int {
	b.note("GetUniformLocation")
	return 0
}

func (b *Backend) Uniform4fv(int, [][4]float32) { b.note("Uniform4fv") }

func (b *Backend) TexSubImage2D(_ gl.Enum, _ gl.Format, area image.Rectangle, pixels []byte) {
	b.note("TexSubImage2D")
	if b.KeepWrites {
		b.Writes = append(b.Writes, Write{Area: area, Pixels: slices.Clone(pixels)})
	}
}

func (b *Backend) Close()                                    { b.note("Close") }
func (b *Backend) Flush()                                    { b.note("Flush") }
func (b *Backend) Finish()                                   { b.note("Finish") }
func (b *Backend) Enable(gl.Enum)                            { b.note("Enable") }
func (b *Backend) Disable(gl.Enum)                           { b.note("Disable") }
func (b *Backend) DepthFunc(gl.Enum)                         { b.note("DepthFunc") }
func (b *Backend) DepthMask(bool)                            { b.note("DepthMask") }
func (b *Backend) DepthRange(float32, float32)               { b.note("DepthRange") }
func (b *Backend) Viewport(image.Rectangle)                  { b.note("Viewport") }
func (b *Backend) Scissor(image.Rectangle)                   { b.note("Scissor") }
func (b *Backend) ClearDepth(float32)                        { b.note("ClearDepth") }
func (b *Backend) Clear(gl.Enum)                             { b.note("Clear") }
func (b *Backend) PixelStorei(gl.Enum, int)                  { b.note("PixelStorei") }
func (b *Backend) CreateTexture() gl.Handle                  { return b.create("CreateTexture") }
func (b *Backend) DeleteTexture(gl.Handle)                   { b.note("DeleteTexture") }
func (b *Backend) ActiveTexture(gl.Enum)                     { b.note("ActiveTexture") }
func (b *Backend) BindTexture(gl.Enum, gl.Handle)            { b.note("BindTexture") }
func (b *Backend) TexParameteri(gl.Enum, gl.Enum, gl.Enum)   { b.note("TexParameteri") }
func (b *Backend) GenerateMipmap(gl.Enum)                    { b.note("GenerateMipmap") }
func (b *Backend) CreateFramebuffer() gl.Handle              { return b.create("CreateFramebuffer") }
func (b *Backend) BindFramebuffer(gl.Enum, gl.Handle)        { b.note("BindFramebuffer") }
func (b *Backend) ReadPixels(image.Point, gl.Format, []byte) { b.note("ReadPixels") }
func (b *Backend) CreateBuffer() gl.Handle                   { return b.create("CreateBuffer") }
func (b *Backend) BindBuffer(gl.Enum, gl.Handle)             { b.note("BindBuffer") }
func (b *Backend) BufferData(gl.Enum, []byte, gl.Enum)       { b.note("BufferData") }
func (b *Backend) CreateVertexArray() gl.Handle              { return b.create("CreateVertexArray") }
func (b *Backend) BindVertexArray(gl.Handle)                 { b.note("BindVertexArray") }
func (b *Backend) EnableVertexAttribArray(int)               { b.note("EnableVertexAttribArray") }
func (b *Backend) DrawArrays(gl.Enum, int, int)              { b.note("DrawArrays") }
func (b *Backend) DrawElements(gl.Enum, int, gl.Enum, int)   { b.note("DrawElements") }
func (b *Backend) UseProgram(gl.Handle)                      { b.note("UseProgram") }
func (b *Backend) Uniform1i(int, int)                        { b.note("Uniform1i") }

func (b *Backend) BlendFuncSeparate(gl.Enum, gl.Enum, gl.Enum, gl.Enum) {
	b.note("BlendFuncSeparate")
}

func (b *Backend) ClearColor(float32, float32, float32, float32) {
	b.note("ClearColor")
}

func (b *Backend) TexImage2D(gl.Enum, gl.Format, image.Point, []byte) {
	b.note("TexImage2D")
}

func (b *Backend) TexImage3D(gl.Enum, gl.Format, image.Point, int, []byte) {
	b.note("TexImage3D")
}

func (b *Backend) FramebufferTexture2D(gl.Enum, gl.Enum, gl.Enum, gl.Handle) {
	b.note("FramebufferTexture2D")
}

func (b *Backend) BlitFramebuffer(image.Rectangle, image.Rectangle, gl.Enum, gl.Enum) {
	b.note("BlitFramebuffer")
}

func (b *Backend) VertexAttribPointer(int, int, gl.Enum, int, int) {
	b.note("VertexAttribPointer")
}
