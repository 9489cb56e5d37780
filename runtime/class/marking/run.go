package marking

import (
	"context"

	"slowlight/objects"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/play/recap"
	"slowlight/runtime/world"
)

// RunDiagram draws a paper's level as the student left it, in the world frame. A run that wins or fails is drawn as in
// its debrief: with light at 45°, a walk would be a thin smear. It simulates, and so belongs off the UI thread.
func RunDiagram(
	ctx context.Context, grading *grade.Grading, paper *grade.Paper, size diagram.Point, dark bool,
) (*diagram.Figure, error) {
	w, end, err := grading.Rerun(ctx, paper)
	if err != nil {
		return nil, err
	}
	hasPlayed := paper.Run != ""
	if debrief := measure.DebriefOf(w); hasPlayed && debrief.Verdict != objects.Undecided {
		return recap.Figure(w, &debrief, size), nil
	}
	if err := w.RequireFlat("a spacetime diagram"); err != nil {
		return nil, err
	}
	return wholePage(w, end, hasPlayed, size, dark).Figure(), nil
}

// wholePage lays a world out up to a time. The worldline of a run that has been played is bold.
func wholePage(w *world.World, end float64, hasPlayed bool, size diagram.Point, dark bool) *diagram.Page {
	var bold []sim.Ref
	if hasPlayed {
		bold = append(bold, objects.PlayerRef)
	}
	view := diagram.View{
		Frame: spacetime.AtRest, Title: "Their run, in the world frame",
		Size: size, Zoom: 1, Whole: hasPlayed, Dark: dark,
	}
	return diagram.NewSheet(w, 0, end, bold).Page(view)
}
