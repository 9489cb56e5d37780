package dock

import (
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// FrameAt is the chosen frame in a run, at a world time in metres.
func (d *Dock) FrameAt(run *labrun.Run, t float64) labrun.Frame {
	velocity, isOfBody := run.FrameVelocity(d.frameID, t)
	if ids := d.restingSum(run); ids != nil {
		if u, exists := run.Particles.RestFrame(ids, t); exists {
			velocity, isOfBody = u, true
		}
	}
	switch {
	case run.Hole != nil:
		return labrun.Frame{Velocity: spacetime.AtRest, Name: labrun.WorldFrameName}
	case isOfBody:
		return labrun.Frame{Velocity: velocity, Name: run.FrameName(d.frameID)}
	case d.boost.S.IsZero():
		return labrun.Frame{Velocity: d.boost, Name: labrun.WorldFrameName}
	}
	return labrun.Frame{Velocity: d.boost, Name: "a " + quantity.ShownBeta(d.boost.Beta().Len())}
}

// restingSum has the ids of a chosen sum while the centre-of-momentum frame is in use, which is then that of the sum.
func (d *Dock) restingSum(run *labrun.Run) []string {
	if !run.IsTotalsFrame(d.frameID) {
		return nil
	}
	return d.SumIDs(run)
}

// AnswersFrameID is the FrameID, unless that frame is one which no answer can name.
func (d *Dock) AnswersFrameID() string {
	if d.restingSum(d.subject.Run) != nil {
		return ""
	}
	return d.frameID
}

// frame is the one that the tabs use now: the chosen one, or else the world's.
func (d *Dock) frame() labrun.Frame {
	f := d.FrameAt(d.subject.Run, d.subject.now())
	if !f.IsChosen() {
		f.Velocity = spacetime.AtRest
	}
	return f
}

// SetFrame chooses a body's frame or, with no id, a four-velocity's. With neither it chooses none.
func (d *Dock) SetFrame(id string, boost spacetime.Vec4) {
	d.frameID = id
	d.boost = boost
	d.sync()
	d.host.ViewChanged()
}

// FrameID names the body whose frame is chosen, and perhaps its leg. It is "" for any other frame.
func (d *Dock) FrameID() string { return d.frameID }

// These IDs are no names that anyone gives an object.
const (
	worldFrameID = ""
	// speedFrameID is that of the frame which the slider has chosen.
	speedFrameID = "\nβ"
)

func frameChoice(r *labrun.Run, id string) caption.Choice {
	if r.IsTotalsFrame(id) {
		return caption.Choice{ID: id, Label: "Centre-of-momentum frame"}
	}
	return caption.Choice{ID: id, Label: r.FrameName(id) + " frame"}
}

// FrameChoices offers the world's frame, that of the centre of momentum, those of the selection and the player, and
// every other in which something rests. The frame in use is always among them. If there are too many, the last item
// says how many are left out.
func (d *Dock) FrameChoices() (choices []caption.Choice, inUse caption.Choice) {
	const (
		mostOffered  = 60 // a longer list would be no help in finding one
		mostSelected = 3
	)

	choices = []caption.Choice{{ID: worldFrameID, Label: "World frame"}}
	if d.Run().Hole != nil {
		return choices, choices[0]
	}
	isOffered := map[string]bool{worldFrameID: true}
	offer := func(choice caption.Choice) {
		if !isOffered[choice.ID] {
			isOffered[choice.ID] = true
			choices = append(choices, choice)
		}
	}

	inUse = choices[0]
	if _, isOfBody := d.Run().FrameVelocity(d.frameID, d.subject.now()); isOfBody {
		inUse = frameChoice(d.subject.Run, d.frameID)
	} else if !d.boost.S.IsZero() {
		inUse = caption.Choice{ID: speedFrameID, Label: "Frame at " + quantity.ShownBeta(d.boost.Beta().Len())}
	}

	if d.Run().TotalsFrame.T > 0 {
		offer(frameChoice(d.subject.Run, lesson.TotalsFrameID))
	}
	if len(d.subject.Selected) > 0 && d.host.PointedID() != "" {
		offer(frameChoice(d.subject.Run, d.host.PointedID()))
	}
	for _, body := range append(slices.Clip(firstFew(d.subject.Selected, mostSelected)), objects.PlayerRef) {
		offer(frameChoice(d.subject.Run, d.Run().Body(body).ID))
	}
	moving := d.movingFrames()
	for _, id := range firstFew(moving, mostOffered) {
		offer(frameChoice(d.subject.Run, id))
	}
	offer(inUse)

	leftOut := 0
	for _, id := range moving[min(len(moving), mostOffered):] {
		if !isOffered[id] {
			leftOut++
		}
	}
	return caption.WithMore(choices, leftOut), inUse
}

// movingFrames names the frames of all that moves by itself, placed or sent. Of the bodies of one entry that share a
// frame, it has the first. It lists them once for each run, since the choices are made again at each change of time.
func (d *Dock) movingFrames() []string {
	if d.movingIn == d.subject.Run {
		return d.moving
	}
	d.movingIn = d.subject.Run
	d.moving = nil

	type sharedFrame struct {
		entry    int
		velocity spacetime.Vec4
	}
	listed := map[sharedFrame]bool{}
	for ref := range sim.Ref(len(d.Run().Bodies)) {
		body := d.Run().Body(ref)
		isThere := body.Born <= d.Run().End() && !d.Run().IsSpark(body) && !objects.IsLink(d.Run().Object(ref))
		if !isThere || !labrun.MovesByItself(body) {
			continue
		}
		state, isSteady := body.Path.AsInertial()
		shared := sharedFrame{entry: d.Run().EntryOf(ref), velocity: state.U}
		switch {
		case !isSteady:
			d.moving = append(d.moving, body.ID)
			d.moving = append(d.moving, d.Run().LegFrames(body)...)
		case !listed[shared]:
			listed[shared] = true
			d.moving = append(d.moving, body.ID)
		}
	}
	return d.moving
}

// ChooseFrame takes the ID of one of the FrameChoices.
func (d *Dock) ChooseFrame(id string) {
	switch id {
	case speedFrameID: // it is offered only while it is in use
	case caption.MoreID:
		d.Changed() // the list goes back to the frame in use
		d.host.Say("Click any object, and its frame is offered here.")
	case worldFrameID:
		d.SetFrame("", spacetime.AtRest)
	default:
		d.SetFrame(id, spacetime.Vec4{})
	}
}

// The slider that chooses a frame by its speed runs from -MaxBeta to MaxBeta, in steps of BetaStep.
const (
	MaxBeta  = 0.99
	BetaStep = 0.01
)

// Beta is the frame's velocity across the diagram, as a fraction of c, within the slider's range.
func (d *Dock) Beta() float64 {
	return min(max(d.frame().Velocity.Beta().Dot(d.axis), -MaxBeta), MaxBeta)
}

// SetBeta chooses the frame that moves across the diagram at a fraction of c.
func (d *Dock) SetBeta(beta float64) {
	const stepsToC = 1 / BetaStep

	rounded := math.Round(stepsToC*beta) / stepsToC
	d.SetFrame("", spacetime.Moving(d.axis.Scale(rounded)))
}
