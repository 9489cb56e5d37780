package class_test

import (
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/world/worldtest"
)

func TestLocksHold(t *testing.T) {
	plan := worldtest.Plan(t, classtest.ClocksLab)
	locks := class.NewLocks(plan)
	lamp, eye := levels.Path{"objects"}.With(0), levels.Path{"objects"}.With(1)

	// Each edit is listed under a part of the reason for which it is refused, or under "" if it is allowed.
	for reason, edit := range map[string]func(d *levels.Draft){
		"": func(d *levels.Draft) {
			d.Set(eye.With("position", 0), "7")
			d.Append(levels.Path{"objects"}, "{id: m, kind: mirror, position: [5, 0, 0]}")
		},
		`locked "eye", but for its position`: func(d *levels.Draft) { d.Set(eye.With("unlock"), "[position, size]") },

		`locked "lamp"`:    func(d *levels.Draft) { d.Remove(lamp) },
		`locked "player"`:  func(d *levels.Draft) { d.Set(levels.Path{"player", "thrust"}, "99") },
		"level's settings": func(d *levels.Draft) { d.Set(levels.Path{"c"}, "99") },
		"no goal left":     func(d *levels.Draft) { d.Append(levels.Path{"objects"}, "{id: g, kind: goal}") },
		"no repeat": func(d *levels.Draft) {
			d.Append(levels.Path{"objects"}, "{id: m, kind: mirror, Repeat: {count: 9}}")
		},
		"inside the marked region": func(d *levels.Draft) {
			d.Append(levels.Path{"objects"}, "{id: m, kind: mirror, position: [5.1, 0, 0]}")
		},
		"no emitter left": func(d *levels.Draft) {
			d.Append(levels.Path{"objects"}, "{id: a, kind: emitter}")
			d.Append(levels.Path{"objects"}, "{id: b, kind: emitter}")
		},
	} {
		draft := plan.Source.Draft()
		edit(draft)
		copied, err := draft.Finish()
		must(t, err)
		allowed := reason == ""

		err = locks.Allows(copied)
		if (err == nil) != allowed || (err != nil && !strings.Contains(err.Error(), reason)) {
			t.Errorf("got the reason %v, want %q", err, reason)
		}

		rebuilt, refused, err := locks.Apply(locks.Diff(copied), nil)
		must(t, err)
		if (refused == nil) != allowed {
			t.Errorf("%q: marking refuses %v", reason, refused)
		}
		if same := rebuilt.Flow(nil) == copied.Flow(nil); same != allowed {
			t.Errorf("%q: marking rebuilds %s", reason, rebuilt.Flow(nil))
		}
	}
}

func TestDeletingALockedSubjectIsRefusedByItsName(t *testing.T) {
	plan := worldtest.Plan(t, "subject: [lamp, eye]\n"+classtest.ClocksLab)
	draft := plan.Source.Draft()
	draft.Remove(levels.Path{"objects"}.With(0))
	draft.Set(levels.Path{"subject"}, "[eye]")
	copied, err := draft.Finish()
	must(t, err)

	err = class.NewLocks(plan).Allows(copied)
	if err == nil || !strings.Contains(err.Error(), `locked "lamp"`) {
		t.Errorf("got the reason %v", err)
	}
}
