package labrun

import (
	"fmt"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Frame is an inertial one.
type Frame struct {
	Velocity spacetime.Vec4 // zero if the user has chosen none
	Name     string         // goes before the word "frame"
}

// WorldFrameName is the Name of the world's frame.
const WorldFrameName = "the world"

// IsChosen tells whether it has a velocity.
func (f Frame) IsChosen() bool { return f.Velocity.T > 0 }

// Title heads a figure that is drawn in the frame.
func (f Frame) Title() string { return "In " + f.Name + " frame" }

// Note follows some coordinates.
func (f Frame) Note() string { return ".  Coordinates are in " + f.Name + " frame." }

// FrameVelocity is that of a body at a world time, or on one of its legs. It fails if the run has no such frame.
func (r *Run) FrameVelocity(frameID string, t float64) (u spacetime.Vec4, ok bool) {
	if r.IsTotalsFrame(frameID) {
		return r.TotalsFrame, r.TotalsFrame.T > 0
	}
	bodyID, leg := lesson.SplitFrameID(frameID)
	body := r.Ref(bodyID)
	if sim.PlacedID(bodyID) != bodyID { // it is sent
		body = sim.Ref(slices.IndexFunc(r.Bodies, func(b sim.Body) bool { return b.ID == bodyID }))
	}
	switch {
	case body == sim.Nobody:
		return spacetime.Vec4{}, false
	case leg > 0:
		return measure.LegFrame(r.Body(body).Path, leg, r.End())
	}
	return r.Body(body).Path.At(t).U, true
}

// IsTotalsFrame tells whether an ID is that of the centre-of-momentum frame.
func (r *Run) IsTotalsFrame(frameID string) bool {
	return frameID == lesson.TotalsFrameID && r.Ref(frameID) == sim.Nobody
}

// FrameName goes before the word "frame".
func (r *Run) FrameName(frameID string) string {
	if r.IsTotalsFrame(frameID) {
		return "the centre-of-momentum"
	}
	bodyID, leg := lesson.SplitFrameID(frameID)
	if leg > 0 {
		return fmt.Sprintf("%s's leg %d", r.ShownName(bodyID), leg)
	}
	return r.ShownName(bodyID) + "'s"
}

// LegFrames names the frames of a placed body's first steady legs, but for any that is the world's or an earlier one's.
func (r *Run) LegFrames(body *sim.Body) []string {
	const legsSearched = 6

	if body.Sender != sim.Nobody {
		return nil
	}
	var ids []string
	velocities := []spacetime.Vec4{spacetime.AtRest}
	for leg := 1; leg <= legsSearched; leg++ {
		if u, ok := measure.LegFrame(body.Path, leg, r.End()); ok && !slices.Contains(velocities, u) {
			velocities = append(velocities, u)
			ids = append(ids, lesson.LegFrameID(body.ID, leg))
		}
	}
	return ids
}

// MovesByItself tells whether a body ever moves, other than by riding on another.
func MovesByItself(body *sim.Body) bool {
	state, steady := body.Path.AsInertial()
	return body.Ride == nil && (!steady || !state.U.S.IsZero())
}
