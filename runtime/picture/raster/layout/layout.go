// Package layout declares, once, every record that Go writes and a shader reads.
//
// A record is a struct of float32s that fills a whole number of vec4s. Go appends it to a list of [Records] or sets it
// as a uniform. glsl.go declares the same struct for the shaders, with a function that reads it, so no offset is
// counted by hand. To give the shaders a new value, add a field to a struct here, and pad with a blank one if need be.
//
// Start with [Patch], at which every vertex points. lamps.go has the lists that light a patch, lensed.go the rays of a
// solid that is seen round a black hole, and uniforms.go what holds for a whole draw.
package layout

import (
	"slices"
	"unsafe"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// The types that a record's fields may have, besides float32 and other structs. Each has GLSL's name and meaning.
type (
	// Int is a whole number of at most MaxInt. It is stored as a float, and read as an int.
	Int float32

	Vec2 = [2]float32
	Vec3 = [3]float32
	Vec4 = [4]float32

	// Mat3x4 is three columns. In GLSL, v * m is the dot product of v with each.
	Mat3x4 = [3]Vec4
	// Mat4 is four columns.
	Mat4 = [4]Vec4
)

// MaxInt is the number up to which a float32 holds every whole number.
const MaxInt = 1 << 24

// Flag is 1 for true and 0 for false.
func Flag(set bool) Int {
	if set {
		return 1
	}
	return 0
}

// NewVec2 rounds two numbers to float32.
func NewVec2(x, y float64) Vec2 {
	return Vec2{float32(x), float32(y)}
}

// NewVec3 rounds a vector to float32.
func NewVec3(v spacetime.Vec3) Vec3 {
	return Vec3{float32(v.X), float32(v.Y), float32(v.Z)}
}

// NewVec4 rounds four numbers to float32.
func NewVec4(x, y, z, w float64) Vec4 {
	return Vec4{float32(x), float32(y), float32(z), float32(w)}
}

// Extend is a vector with a fourth component.
func Extend(v spacetime.Vec3, w float64) Vec4 {
	return NewVec4(v.X, v.Y, v.Z, w)
}

// FourVector is an event or another four-vector in the shaders' order: x, y, z, t.
func FourVector(v spacetime.Vec4) Vec4 {
	return Extend(v.S, v.T)
}

// Colour rounds a colour to float32.
func Colour(c spectrum.RGB) Vec3 {
	return Vec3{float32(c.R), float32(c.G), float32(c.B)}
}

// Records is a list of records of any types, one after another. A record's address is the index of its first vec4.
type Records []Vec4

// Append copies a record to the end of a list, and returns its address.
func Append[T any](list *Records, record *T) (address int) {
	address = len(*list)
	*list = append(*list, Vectors(record)...)
	return address
}

// Add lengthens a list by a record that may hold anything, and returns it for filling in place, which is quicker than
// Append. The pointer is good until the list next grows.
func Add[T any](list *Records) *T {
	address := len(*list)
	*list = slices.Grow(*list, Size[T]())[:address+Size[T]()]
	return At[T](*list, address)
}

// At is the record at an address, for changing it in place. The pointer is good until the list next grows.
func At[T any](list Records, address int) *T {
	vectors := list[address : address+Size[T]()]
	return (*T)(unsafe.Pointer(&vectors[0]))
}

// Size is how many vec4s a record fills.
func Size[T any]() int {
	var record T
	return int(unsafe.Sizeof(record) / unsafe.Sizeof(Vec4{}))
}

// Vectors is a record's own memory, seen as vec4s.
func Vectors[T any](record *T) []Vec4 {
	return unsafe.Slice((*Vec4)(unsafe.Pointer(record)), Size[T]())
}
