// Package objects declares everything that a level can hold, and what it does in a run.
//
// Each kind of object is one file, kind_NAME.go, with its fields, defaults, help, icon, checks and behaviour. The file
// reader, its messages, the schema, the palette, the inspector and the reference page all walk those declarations.
// Other packages ask a kind's traits, and not its name. The other files hold what kinds share:
//   - object.go, kinds.go and traits.go: what a kind is, the list of them, and what others may ask of one;
//   - placed.go, motion.go, appearance.go and material.go: the fields that every object has;
//   - schedule.go and toggle.go: parts that a kind may embed, to fire by its own clock or to be switched;
//   - level.go, param.go, sky.go and schema.go: the level as a whole;
//   - check*.go: faults that span fields or objects;
//   - stage.go, actor.go, signals.go, hands.go, gravity.go and assets.go: a level put into a simulation.
//
// Package field has the types of fields, package quantity units and formulas, and package lesson the questions.
//
// docs/architecture.md says how to add a kind. For a new unit or dimension, see package quantity.
package objects
