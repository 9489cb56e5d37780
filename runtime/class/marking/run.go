package marking

import (
	"context"

	"slowlight/objects"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// RunDiagram lays out a paper's level as the student left it, in the world frame. The worldline of a run that they have
// played is bold. It simulates, and so belongs off the UI thread.
func RunDiagram(
	ctx context.Context, grading *grade.Grading, paper *grade.Paper, size diagram.Point, dark bool,
) (*diagram.Page, error) {
	w, end, err := grading.Rerun(ctx, paper)
	if err != nil {
		return nil, err
	}
	if err := w.RequireFlat("a spacetime diagram"); err != nil {
		return nil, err
	}

	var bold []sim.Ref
	hasPlayed := paper.Run != ""
	if hasPlayed {
		bold = append(bold, objects.PlayerRef)
	}
	view := diagram.View{
		Frame: spacetime.AtRest, Title: "Their run, in the world frame",
		Size: size, Zoom: 1, Whole: hasPlayed, Dark: dark,
	}
	return diagram.NewSheet(w, 0, end, bold).Page(view), nil
}
