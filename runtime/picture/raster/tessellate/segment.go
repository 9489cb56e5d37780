package tessellate

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

const (
	// SliceError is how far, in pixels, a time slice may draw a point from its true place.
	SliceError = 0.15
	// MaxSlices is about the most that one body is cut into, however large it is in the picture.
	MaxSlices = 96
)

// A Segment is a part of a body's history, between two instants, in which it moves almost steadily.
type Segment struct {
	First, Middle, Last spacetime.State
	// StartFrame and EndFrame are the frames of the two instants, which go through First and Last. One is zero where
	// the picture shows nothing beyond that end, so that no cut is needed.
	StartFrame, EndFrame vec4
	// Sway is the farthest that a point lies from where the motion at Middle puts it, in metres.
	Sway float64
	// FollowsOn is set if the segment before it is on the same piece, so that its start is no face of the body.
	FollowsOn bool

	piece       *spacetime.Piece
	isBornRigid bool // the body bends, and both instants are its own
}

// Unsteadiness is how fast, in its own time, a body departs from steady motion: by its acceleration and its spin.
func Unsteadiness(body *sim.Body, at *spacetime.State, acceleration float64) float64 {
	spin := body.TurnRate(at)
	return acceleration + spin*(1+spin*body.Drawn().Radius)
}

// EachSegment cuts a window into segments that are short enough for a body whose radius is so many pixels. It fills in
// the segment that it is given, and calls visit, for each.
func EachSegment(o *scene.Optics, body *sim.Body, window scene.TimeWindow, pixels float64, s *Segment, visit func()) {
	const mostSegments = 4 * MaxSlices // joints cut it too
	shortest := (window.To - window.From) / (3 * MaxSlices)

	from := window.From
	for n := 0; from < window.To && n < mostSegments; n++ {
		index := body.Path.Index(from)
		piece, pieceEnd := body.Path.Piece(index)
		if n > 0 && piece == s.piece && from == s.Last.Event.T {
			s.First = s.Last
		} else {
			s.First = piece.At(from)
		}
		s.piece = piece
		acceleration := piece.Acceleration(from).Len()
		isSteady := Unsteadiness(body, &s.First, acceleration) == 0
		isTooSharp := body.BendsTooSharply(piece)

		to := min(pieceEnd, window.To)
		if !isSteady {
			longest := s.First.U.T * longestSegment(o, body, &s.First, acceleration, pixels, isTooSharp)
			to = min(to, from+max(longest, shortest))
		}
		s.Middle = piece.At((from + to) / 2)
		s.Last = piece.At(to)
		s.Sway = sway(body, &s.Middle, acceleration, s.Last.Tau-s.First.Tau)

		startsPiece, endsPiece := from == piece.From, to == pieceEnd
		s.StartFrame = cutFrame(o, body, s.First.U, isTooSharp, startsPiece, index)
		s.EndFrame = cutFrame(o, body, s.Last.U, isTooSharp, endsPiece, index+1)
		if isSteady && from == window.From && from > body.Born {
			s.StartFrame = vec4{}
		}
		if isSteady && to == window.To && to < body.Ends {
			s.EndFrame = vec4{}
		}
		s.FollowsOn = n > 0 && !startsPiece
		s.isBornRigid = !isSteady && !isTooSharp && !startsPiece && !endsPiece && o.Contracts()

		visit()
		from = max(to, math.Nextafter(from, math.Inf(1)))
	}
}

// longestSegment is the proper time that one may last.
func longestSegment(
	o *scene.Optics, body *sim.Body, from *spacetime.State, acceleration, pixels float64, isTooSharp bool,
) float64 {
	const (
		mostRapidity = 0.04 // gained in one: its Doppler factor is then off by half the square of that
		mostTurn     = 0.1  // radians
		// A body's window is some two radii long.
		windowInRadii, longestInRadii = 2.5, 5
	)
	radius := body.Drawn().Radius
	unsteadiness := Unsteadiness(body, from, acceleration)

	// A ray bends in the body's frame, and leaves its chord by a·Δτ²/8, or by ω·Δτ²/4 for a spin. Twice that is allowed
	// for, since the body's near side is magnified.
	bend := (unsteadiness - acceleration/2) / 2
	withinError := math.Sqrt(SliceError * radius / (pixels * bend))
	fine := min(withinError, mostRapidity/acceleration, mostTurn/unsteadiness)
	if isTooSharp {
		return fine
	}
	return min(longestInRadii*o.RestRadius(body, from.U), max(fine, windowInRadii*radius/MaxSlices))
}

// sway bounds how far a point of a body strays from its motion at the middle of a span of proper time.
func sway(body *sim.Body, middle *spacetime.State, acceleration, span float64) float64 {
	const spinShare = 0.55 // it spins for half the span from the middle, and a little is added to be safe
	radius := body.Drawn().Radius
	return span * (acceleration*(radius+span) + spinShare*body.TurnRate(middle)*radius)
}

// cutFrame is the frame whose instant ends a segment, where the body has the four-velocity u and may be at a joint.
func cutFrame(o *scene.Optics, body *sim.Body, u vec4, isTooSharp, isJoint bool, joint int) vec4 {
	switch {
	case !o.Contracts():
		return spacetime.AtRest
	case isJoint:
		_, mitre := body.Joint(joint)
		return mitre
	case isTooSharp:
		return spacetime.AtRest
	}
	return u
}
