package export

import (
	"strings"
	"testing"

	"slowlight/runtime/class/classtest"
)

func TestTheAnswersOfABuiltInLevelAreCalledPublic(t *testing.T) {
	for _, name := range []string{"twins", "short-fuse", "invisible-ink"} {
		notice := PublicAnswersNotice(classtest.BuiltinPlan(t, name, nil).Level)
		if !strings.Contains(notice, name) || !strings.Contains(notice, "personal: true") {
			t.Errorf("%s: %q", name, notice)
		}
	}

	twins := classtest.MasterOf(t, classtest.BuiltinPlan(t, "twins", nil))
	copied := classtest.EditedInEditor(t, twins, classtest.Setting("Mine", "title"))
	if PublicAnswersNotice(copied.Plan.Level) == "" {
		t.Error("a renamed copy has the same answers")
	}
	personal := classtest.EditedInEditor(t, twins,
		classtest.Setting("{default: 8, min: 5, max: 9, personal: true}", "params", "leg"))
	notice := PublicAnswersNotice(personal.Plan.Level, classtest.MasterOfText(t, classtest.RulerLab).Plan.Level)
	if notice != "" {
		t.Error(notice)
	}
}
