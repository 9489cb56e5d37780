package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// stepBookmark shows the next bookmark, or with -1 the one before. After the last comes the first.
func (e *Editor) stepBookmark(direction int) {
	all, v := e.doc.Level().Bookmarks, e.viewport
	if len(all) == 0 {
		e.Say("The level has no bookmarks.")
		return
	}
	next := (max(e.bookmark, -direction) + direction + len(all)) % len(all)
	if !e.student.reveal(func() { e.stepBookmark(direction) }) {
		return
	}
	b := all[next]
	e.bookmark = next
	for name, value := range b.Set {
		if p := e.doc.Level().Param(name); p != nil && (e.student == nil || e.doc.Locks.Slides(p)) {
			e.doc.Set(name, value)
		}
	}
	v.setMode(viewMode(slices.Index(objects.Views, b.View)))
	v.viewer, v.followed, v.camera.followed, v.zoom = b.From, b.Follow, nil, cmp.Or(b.Fov/e.doc.Level().Player.Fov, 1)
	if !b.Look.IsZero() {
		v.camera.lookFrom(b.Eye, b.Look)
	}
	e.dock.SetFrame(b.Frame, spacetime.Vec4{})
	e.openDock(map[bool]panels.Tab{true: panels.DiagramTab}[b.Diagram])
	e.timeline.Show(b.Time, false)
	e.timeChanged()
	e.Say(fmt.Sprintf("Bookmark %d of %d: %s", next+1, len(all), b.Title))
}

// addBookmark keeps what the window shows now.
func (e *Editor) addBookmark(title string) error {
	v := e.viewport
	fields := []string{"title: " + levels.Quote(title), "time: " + objects.Tidy(e.timeline.Seconds()), "view: " + objects.Views[v.mode]}
	add := func(key, value string, wanted bool) {
		if wanted && value != `""` {
			fields = append(fields, key+": "+value)
		}
	}
	add("from", levels.Quote(v.viewer), true)
	add("follow", levels.Quote(v.followed), true)
	add("frame", levels.Quote(e.dock.FrameID()), true)
	add("fov", fmt.Sprintf("%.4g", v.zoom*e.doc.Level().Player.Fov), v.mode != editView && v.zoom != 1)
	add("eye", objects.Length.Vector(v.round(v.camera.eye())), v.mode == editView)
	add("look", objects.Length.Vector(v.round(v.camera.target.Sub(v.camera.eye()))), v.mode == editView)
	add("diagram", "true", e.dock.Tab() == panels.DiagramTab)
	add("set", levels.Quote(e.doc.Plan().Settings.String()), true)
	return e.doc.Edit("Add a bookmark", func(d *levels.Draft) { d.Append(levels.Path{"bookmarks"}, "{"+strings.Join(fields, ", ")+"}") })
}
