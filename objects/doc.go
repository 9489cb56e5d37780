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
// # Adding a kind
//
// Say that it is a bell. Copy kind_counter.go to kind_bell.go, and in that:
//
//  1. Declare a struct that embeds [Placed]. Its other members are what the file says, with times in seconds. They
//     never change during a run, since runs share the level.
//  2. Declare its [Kind], with the name, help, icon and defaults, and any traits; and the method Kind.
//  3. Write Fields. Pass its own to Placed.fields, which adds those that every object has.
//  4. Override those methods of [Object] whose defaults do not suit. Most kinds need start, which sets the traits and
//     first tasks of its body in the simulation. Add sends if wires may lead from it, react if they may lead to it,
//     and check for faults that span fields. Near a black hole it hovers; if what it does holds only in flat
//     spacetime, set Kind.flatOnly.
//  5. Keep what changes during a run in a struct of its own, and get that by stateOf. What pictures must show is the
//     body's status, which Actor.setStatus changes. The simulation's times are in metres: see Actor.metres.
//
// Then add it to [Kinds], run "make docs" for the reference page, and test its behaviour in behaviour_test.go.
// "go test ./objects" says what a kind has left out. For a new unit or dimension, see package quantity.
package objects
