package lab

import (
	"fmt"
	"slices"
	"testing"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func (l *testLab) frameChoices() []caption.Choice {
	choices, _ := l.Dock.FrameChoices()
	return choices
}

func (l *testLab) frameInUse() caption.Choice {
	_, inUse := l.Dock.FrameChoices()
	return inUse
}

func TestTheFramesOfSentBodiesAndOfLegsAreOffered(t *testing.T) {
	l := authorsLab(t, "duration: 8\nbookmarks: [{frame: gun/2}, {frame: twin@leg 2}]\n"+worldtest.Objects(
		"id: gun, kind: sender, at: [0, 1], velocity: [5, 0, 0], speed: 0.5c, direction: [1, 0, 0]",
		"id: twin, kind: mover, position: [0, 9, 0], legs: [{duration: 2, velocity: [6, 0, 0]}, "+
			"{duration: 2, velocity: [-6, 0, 0]}, {duration: 0, velocity: [0, 0, 0]}]"))
	l.listEvents("")
	var labels []string
	for _, choice := range l.frameChoices()[2:] {
		labels = append(labels, choice.Label)
	}
	wantEqual(t, "the frames", fmt.Sprint(labels),
		"[gun's frame twin's frame twin's leg 1 frame twin's leg 2 frame no. 1 from gun's frame]")

	for bookmark, wantBeta := range []float64{(0.5 + 0.5) / (1 + 0.5*0.5), -0.6} {
		l.GoToBookmark(bookmark)
		l.listEvents("")
		worldtest.Near(t, l.frameInUse().Label, l.Dock.Beta(), wantBeta, rounding)
	}
}

func TestACutListOfFramesHasTheOneInUseAndSaysHowManyItLeavesOut(t *testing.T) {
	l := authorsLab(t, worldtest.Objects(
		`id: ship, kind: mover, velocity: ["= 1 + i / 10", 0, 0], repeat: {count: 70, step: [0, 2, 0]}`))
	l.listEvents("")
	last := func() caption.Choice { return l.frameChoices()[len(l.frameChoices())-1] }
	wantEqual(t, "the last item", last().Label, "and 10 more")

	for label, choose := range map[string]func(){
		"Frame at 0.330c": func() { l.Dock.SetBeta(0.33) },
		"ship 65's frame": func() { l.Dock.SetFrame("ship.65", spacetime.Vec4{}) },
	} {
		choose()
		for _, id := range []string{last().ID, l.frameInUse().ID} { // neither changes anything
			l.Dock.ChooseFrame(id)
			choices, inUse := l.Dock.FrameChoices()
			first := slices.IndexFunc(choices, func(c caption.Choice) bool { return c.ID == inUse.ID })
			wantEqual(t, "the item with the ID in use", choices[first].Label, label)
		}
	}
}
