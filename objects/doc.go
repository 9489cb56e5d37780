// Package objects declares everything that a level can hold, and what it does in a run.
//
// Each kind of object is one file, kind_NAME.go, with its fields, defaults, help, icon, checks and behaviour. The file
// reader, its messages, the schema, the palette, the inspector and the reference page all walk those declarations.
// Other packages ask a kind's traits, and not its name. The other files hold what kinds share:
//   - object.go, kinds*.go and traits.go: what a kind is, the list of them, and what others may ask of one;
//   - part_*.go: the groups of fields that kinds embed, of which Placed is every object's;
//   - level*.go: the level as a whole;
//   - check*.go: faults that span fields or objects;
//   - stage*.go: a level put into a simulation, and the Actor through which a kind does everything there.
//
// Package field has the types of fields, package quantity units and formulas, package lesson the questions, and package
// particle the particles that have names.
//
// docs/architecture.md says how to add a kind. For a new unit or dimension, see package quantity.
package objects
