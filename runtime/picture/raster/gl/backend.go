package gl

import "image"

// A Handle names one of the driver's objects. Zero is none.
type Handle uint32

// An Enum is one of OpenGL's constants. They have the same values in WebGL.
type Enum uint32

// A Driver describes what a Backend draws with.
type Driver struct {
	Name           string // OpenGL's RENDERER
	ES             bool   // its shaders are GLSL ES 3.00, and not GLSL 3.30
	MaxTextureSize int
	MaxPointSize   float64
}

// A Backend is a context of OpenGL 3.3 core or of WebGL 2. A method with no comment is the one call of that name that
// both have. Pixels are nil, or rows with no gaps between them. No method keeps a slice that it is given.
//
// A new context must let vertex shaders set the size of points, as WebGL always does.
type Backend interface {
	// Driver describes the context.
	Driver() Driver
	// Close gives the context up.
	Close()

	GetError() Enum
	Flush()
	Finish()

	Enable(capability Enum)
	Disable(capability Enum)
	BlendFuncSeparate(sourceRGB, destinationRGB, sourceAlpha, destinationAlpha Enum)
	DepthFunc(comparison Enum)
	DepthMask(write bool)
	DepthRange(near, far float32)
	Viewport(area image.Rectangle)
	Scissor(area image.Rectangle)
	ClearColor(red, green, blue, alpha float32)
	ClearDepth(depth float32)
	Clear(buffers Enum)
	PixelStorei(name Enum, value int)

	CreateTexture() Handle
	DeleteTexture(texture Handle)
	ActiveTexture(unit Enum)
	BindTexture(target Enum, texture Handle)
	TexParameteri(target, name, value Enum)
	TexImage2D(target Enum, format Format, size image.Point, pixels []byte)
	TexSubImage2D(target Enum, format Format, area image.Rectangle, pixels []byte)
	TexImage3D(target Enum, format Format, size image.Point, layers int, pixels []byte)
	GenerateMipmap(target Enum)

	CreateFramebuffer() Handle
	BindFramebuffer(target Enum, framebuffer Handle)
	FramebufferTexture2D(target, attachment, textureTarget Enum, texture Handle)
	CheckFramebufferStatus(target Enum) Enum
	ReadPixels(size image.Point, format Format, into []byte)
	// BlitFramebuffer takes its corners as they are given, so a rectangle that is upside down flips the picture.
	BlitFramebuffer(from, to image.Rectangle, buffers, filter Enum)

	CreateBuffer() Handle
	BindBuffer(target Enum, buffer Handle)
	BufferData(target Enum, data []byte, usage Enum)
	CreateVertexArray() Handle
	BindVertexArray(array Handle)
	EnableVertexAttribArray(index int)
	VertexAttribPointer(index, components int, kind Enum, stride, offset int)
	DrawArrays(mode Enum, first, count int)
	DrawElements(mode Enum, count int, kind Enum, offset int)

	// BuildProgram compiles and links two shaders. Its error is the driver's log.
	BuildProgram(vertex, fragment string) (Handle, error)
	UseProgram(program Handle)
	// GetUniformLocation is negative if the program has no use for the uniform.
	GetUniformLocation(program Handle, name string) int
	Uniform1i(location, value int)
	Uniform4fv(location int, values [][4]float32)
}

// OpenGL's constants, under their own names.
const (
	glNoError = 0

	glBlend       = 0x0BE2
	glDepthTest   = 0x0B71
	glDither      = 0x0BD0
	glScissorTest = 0x0C11

	glZero             = 0
	glOne              = 1
	glSrcAlpha         = 0x0302
	glOneMinusSrcAlpha = 0x0303
	glEqual            = 0x0202
	glGequal           = 0x0206
	glAlways           = 0x0207

	glDepthBufferBit  = 0x0100
	glColorBufferBit  = 0x4000
	glUnpackAlignment = 0x0CF5

	glTexture0           = 0x84C0
	glTexture2D          = 0x0DE1
	glTexture3D          = 0x806F
	glTextureMagFilter   = 0x2800
	glTextureMinFilter   = 0x2801
	glTextureWrapS       = 0x2802
	glTextureWrapT       = 0x2803
	glClampToEdge        = 0x812F
	glNearest            = 0x2600
	glLinear             = 0x2601
	glLinearMipmapLinear = 0x2703

	glR8                = 0x8229
	glRGBA8             = 0x8058
	glSRGB8Alpha8       = 0x8C43
	glRGBA16F           = 0x881A
	glRGBA32F           = 0x8814
	glRGBA32UI          = 0x8D70
	glDepthComponent32F = 0x8CAC
	glRed               = 0x1903
	glRGBA              = 0x1908
	glRGBAInteger       = 0x8D99
	glDepthComponent    = 0x1902
	glUnsignedByte      = 0x1401
	glUnsignedInt       = 0x1405
	glFloat             = 0x1406

	glFramebuffer         = 0x8D40
	glDrawFramebuffer     = 0x8CA9
	glColorAttachment0    = 0x8CE0
	glDepthAttachment     = 0x8D00
	glFramebufferComplete = 0x8CD5

	glArrayBuffer        = 0x8892
	glElementArrayBuffer = 0x8893
	glStreamDraw         = 0x88E0
	glPoints             = 0
	glTriangles          = 4
)
