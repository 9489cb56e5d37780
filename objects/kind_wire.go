package objects

import (
	"cmp"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Wire carries a signal from each event of one object to another object. See stage_signals.go for the rest.
type Wire struct {
	Placed
	From, To string  // ids
	Speed    float64 // over c
	Input    string
	Message  string
}

// wireThickness is that of the rod that is drawn for it, in metres.
const wireThickness = 0.03

var wireKind = &Kind{
	Name:    "wire",
	Doc:     "Carries a signal from each event of one object, straight to the centre of another.",
	Icon:    "M5 16a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM19 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 18c8 0 2-12 10-12",
	New:     func() Object { return &Wire{Placed: placedAs("box", unitSize, 0xd9822b), Speed: 1} },
	canName: canBeWireEnd,
}

func (*Wire) Kind() *Kind { return wireKind }

func (w *Wire) Fields() []field.Field {
	upToLight := field.Range{Min: 0, Max: 1, ExcludesMin: true}
	return []field.Field{
		w.idField(),
		{
			Key:      "from",
			First:    true,
			Value:    field.Text{To: &w.From, Use: field.Reference},
			Required: true,
			Doc:      "Each of this object's events sends a signal.",
		},
		{
			Key:      "to",
			First:    true,
			Value:    field.Text{To: &w.To, Use: field.Reference},
			Required: true,
			Doc:      "The object that the signal goes to.",
		},
		{
			Key:   "speed",
			Label: "Signal speed",
			First: true,
			Value: field.Number{To: &w.Speed, Dimension: quantity.Speed, Range: upToLight},
			Frame: field.WorldFrame,
			Doc:   "The signal's speed; in the carrier's frame if both ends ride on one.",
		},
		{
			Key:   "input",
			Label: "Input name",
			First: true,
			Value: field.Text{To: &w.Input},
			Doc: "For a gate, a name that wires may share. For a goal, win, fail or hurry. " +
				"To put out a fuse, stop. To start a waiting leg, go.",
		},
		{
			Key:   "message",
			First: true,
			Value: field.Text{To: &w.Message, Use: field.Prose},
			Doc:   "For a wire into the goal: the reason that the player is given, if its signal decides.",
		},
		w.hiddenField(),
		materialSection.With(w.materialField()),
		w.repeatField(),
		w.groupField(),
		w.unlockField(),
	}
}

// fitFields makes the input a choice of outcomes on a wire into the goal, and hides what the far end does not read.
func (w *Wire) fitFields(level *Level, fields []field.Field) {
	input, message := field.Find(fields, "input"), field.Find(fields, "message")
	if input == nil || message == nil {
		return
	}

	to := cmp.Or(level.IDs().Object(w.To), Object(&level.Player))
	_, intoGoal := to.(*Goal)
	_, intoGate := to.(*Gate)
	_, intoFuse := to.(*Fuse)
	mayStartLeg := to.Base().Waits() && hasOwnReaction(to)
	input.Unused = !intoGoal && !intoGate && !intoFuse && !mayStartLeg
	message.Unused = !intoGoal
	if intoGoal && !mayStartLeg {
		input.Label = "Outcome"
		outcomes := []string{Win.String(), Fail.String(), hurryInputName}
		input.Value = field.Choice{To: new(Win.String()), Options: outcomes}
		input.Doc = "Whether this wire's signal wins the level or fails it, if it is the first to reach the goal. " +
			"Hurry decides nothing: it speeds time up while the player waits for the verdict."
	}
}

func (w *Wire) Ends() (from, to string) { return w.From, w.To }
func (w *Wire) SignalSpeed() float64    { return w.Speed }

// A WireEffect is all of a wire that bears on a run.
type WireEffect struct {
	From, To string
	Speed    float64
	Input    string
}

// Effect is equal for two wires that do the same.
func (w *Wire) Effect() WireEffect {
	return WireEffect{From: w.From, To: w.To, Speed: w.Speed, Input: w.Input}
}

// follows has the far end, at which its sparks are aimed.
func (w *Wire) follows() []string {
	if w.Hidden {
		return nil
	}
	return []string{w.To}
}

func canBeWireEnd(key string, end Object) bool {
	if key == "from" {
		return Sends(end)
	}
	return Reacts(end)
}

// startsLeg tells whether the signal goes to the object's waiting leg, and not to its kind.
func (w *Wire) startsLeg(to Object) bool {
	return to.Base().Waits() && (!hasOwnReaction(to) || strings.EqualFold(w.Input, "go"))
}

func (w *Wire) check(c *checker) {
	from := c.find("from", w.From)
	to := c.find("to", w.To)
	if from != nil && !Sends(from) {
		const usualAdvice = "wire from a switch, a detector, a receiver or something else that has events"
		advice := cmp.Or(from.Kind().howToSend, usualAdvice)
		c.faultAt("from", "the %s %q never sends a signal: %s", from.Kind().Name, w.From, advice)
	}
	if to != nil && !Reacts(to) {
		advice := "wire to a " + reactingKinds() + " or a detector that sees other objects, or give it a leg that waits"
		c.faultAt("to", "the %s %q does nothing on a signal: %s", to.Kind().Name, w.To, advice)
	}
	if to != nil && !w.startsLeg(to) {
		to.checkInput(c, w.Input)
	}
}

// reactingKinds names, with commas between, those that do something on a signal with no more fields than their own.
func reactingKinds() string {
	var names []string
	for _, kind := range Kinds {
		if Reacts(kind.New()) {
			names = append(names, kind.Name)
		}
	}
	return strings.Join(names, ", ")
}

func (w *Wire) checkNearHole(c *checker) {
	if w.Speed < 1 {
		c.refuseNearHole("speed", "a signal that is slower than light", leaveItOut)
	}
}

func (w *Wire) start(a Actor) {
	from, to := a.Ref(w.From), a.Ref(w.To)
	input := nextLegInput
	if farEnd := a.Object(to); !w.startsLeg(farEnd) {
		input = farEnd.connect(a.actor(a.Sim, to), w)
	}
	a.Connect(sim.Wire{
		Self:    a.Self,
		From:    from,
		To:      to,
		Input:   input,
		Speed:   w.Speed,
		Carrier: a.commonCarrier(w),
		Unseen:  w.Hidden,
	})

	b := a.Own()
	middle, halfRest, rigid := rodBetween(a.Sim, from, to)
	if w.Hidden || !rigid {
		b.Traits |= sim.Hidden
		return
	}
	b.Path = spacetime.Inertial(middle)
	b.Form = new(shape.Rod(halfRest, wireThickness))
}

// rodBetween gives a state of the point midway between two bodies, and the vector from there to the second in their
// rest frame. Rigid is false unless they are apart, and sure to keep their distance.
func rodBetween(s *sim.Sim, from, to sim.Ref) (middle spacetime.State, halfRest Vec3, rigid bool) {
	movesWithPlayer := func(r sim.Ref) bool { return s.Body(r).Is(sim.Portable) || s.RidesOn(r, PlayerRef) }
	if movesWithPlayer(from) || movesWithPlayer(to) {
		return middle, halfRest, false
	}
	start, startIsSteady := s.Body(from).Path.AsInertial()
	end, endIsSteady := s.Body(to).Path.AsInertial()
	if !startIsSteady || !endIsSteady || start.U != end.U {
		return middle, halfRest, false
	}

	halfRest = start.Locate(end.Event).S.Scale(0.5)
	middle = start
	middle.Event = start.Event.Add(start.U.WorldFromRest(spacetime.Vec4{S: halfRest}))
	return middle, halfRest, halfRest.Len() >= field.Smallest
}
