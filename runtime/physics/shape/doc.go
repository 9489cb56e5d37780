// Package shape holds the shapes of objects in their rest frame: their bounds, where rays meet them, and their nearest
// points.
//
// A Form is an object's whole shape, and is a union of Solids. A Solid is a convex Primitive, or a Mesh of triangles,
// that has been sized, turned and placed. Each primitive and each mesh fills the cube [-1, 1]³ of its own unit space,
// where the geometry is done.
//
// To add a shape or a primitive, follow "A shape" in docs/architecture.md.
package shape
