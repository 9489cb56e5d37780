package lesson

import (
	"strconv"
	"strings"

	"slowlight/runtime/physics/sim"
)

// A frame is named by the id of a body, which may be a sender's as in gun/2, and then perhaps by one leg of its
// journey, as in ship@leg 2.
const legSeparator = "@leg "

// TotalsFrameID names the centre-of-momentum frame, unless an object has that id.
const TotalsFrameID = "totals"

// LegFrameID names the frame in which a body rests on one leg, counted from 1.
func LegFrameID(bodyID string, leg int) string { return bodyID + legSeparator + strconv.Itoa(leg) }

// SplitFrameID undoes LegFrameID. The leg is 0 if the name has none.
func SplitFrameID(frameID string) (bodyID string, leg int) {
	bodyID, number, _ := strings.Cut(frameID, legSeparator)
	leg, err := strconv.Atoi(number)
	if err != nil || leg < 1 {
		return frameID, 0
	}
	return bodyID, leg
}

// FrameObject is the id of the level's object to which a frame belongs: the body's own, or its sender's.
func FrameObject(frameID string) string {
	bodyID, _ := SplitFrameID(frameID)
	return sim.PlacedID(bodyID)
}
