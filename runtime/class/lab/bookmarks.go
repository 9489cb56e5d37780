package lab

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/physics/spacetime"
)

const noBookmark = -1

// StepBookmark shows the next bookmark, or with -1 the one before, if the gate allows it. After the last comes the
// first, and a step back from the first stays there.
func (l *Lab) StepBookmark(direction int) {
	bookmarks := l.doc.Level().Bookmarks
	if len(bookmarks) == 0 {
		l.Front.Say("The level has no bookmarks.")
		return
	}
	l.GoToBookmark(max(l.bookmark+direction, 0) % len(bookmarks))
}

// Bookmark is the index of the last that was shown, or -1.
func (l *Lab) Bookmark() int { return l.bookmark }

// GoToBookmark shows the level's bookmark with an index, if the gate allows it.
func (l *Lab) GoToBookmark(index int) {
	if !l.Reveal(func() { l.GoToBookmark(index) }) {
		return
	}

	bookmarks := l.doc.Level().Bookmarks
	l.bookmark = index
	bookmark := bookmarks[l.bookmark]
	l.showBookmark(bookmark)
	l.Front.Say(fmt.Sprintf("Bookmark %d of %d: %s", l.bookmark+1, len(bookmarks), bookmark.Title))
}

func (l *Lab) showBookmark(bookmark lesson.Bookmark) {
	for name, value := range bookmark.Set {
		if param := l.doc.Level().Param(name); param != nil && l.MaySet(param) {
			l.doc.SetParam(name, value)
		}
	}

	l.SetMode(modeOf(bookmark.View))
	l.View.Viewer = bookmark.From
	l.View.Followed = bookmark.Follow
	l.View.Zoom = cmp.Or(bookmark.Fov/l.doc.Level().Player.Fov, 1)
	l.View.givenZoom = l.View.Zoom
	l.View.givenFollowed = bookmark.Follow
	l.View.zoomsToFit = true
	l.chalking.ofBookmark = bookmark.Chalk
	l.chalking.chosen = nil
	if !l.Bench.IsPinned() { // or the next click would join a point in the new view to one in the old
		l.Bench.Take(l.Bench.InHand())
	}
	l.Front.BookmarkShown(bookmark)

	l.Dock.SetFrame(bookmark.Frame, spacetime.Vec4{})
	l.Dock.SetTicked(bookmark.Sum)
	switch {
	case bookmark.Energy:
		l.Dock.Energy.ChoosePage(bookmark.Along)
		l.OpenTab(dock.EnergyTab)
	case bookmark.Diagram:
		l.OpenTab(dock.DiagramTab)
	default:
		l.OpenTab(dock.Closed)
	}

	l.Timeline.Show(bookmark.Time, false)
	l.timeChanged()
}

// BookmarkYAML writes what the lab shows now as an item of a level's bookmarks. In EditView it also keeps where the
// front's camera is, and the way from there to what it looks at.
func (l *Lab) BookmarkYAML(title string, eye, look spacetime.Vec3) string {
	var fields []string
	add := func(key, yaml string) { fields = append(fields, key+": "+yaml) }
	addText := func(key, text string) {
		if text != "" {
			add(key, levels.Quote(text))
		}
	}

	addText("title", title)
	add("time", quantity.Tidy(l.Timeline.Seconds()))
	add("view", l.mode.ID())
	addText("from", l.View.Viewer)
	addText("follow", l.View.Followed)
	addText("frame", l.Dock.FrameID())
	if l.mode == EditView {
		add("eye", quantity.Length.FormatVector(eye))
		add("look", quantity.Length.FormatVector(look))
	} else if l.View.Zoom != 1 {
		add("fov", fmt.Sprintf("%.4g", l.View.Zoom*l.doc.Level().Player.Fov))
	}
	if l.Dock.Tab() == dock.DiagramTab {
		add("diagram", "true")
	}
	if _, isChosen := l.chalking.chosen[Fields]; isChosen || l.chalking.ofBookmark.Fields != "" {
		add("fields", l.shownChalk().Fields)
	}
	if l.Dock.Tab() == dock.EnergyTab {
		add("energy", "true")
		if page := l.Dock.Energy.Page(); page != dock.EnergyPages[0] {
			add("along", page.ID)
		}
		if sum := l.Dock.SumIDs(l.run); sum != nil {
			add("sum", quotedList(sum))
		}
	}
	addText("set", l.doc.Plan().Settings.String())

	return "{" + strings.Join(fields, ", ") + "}"
}

func quotedList(texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = levels.Quote(text)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// OpenQuestion shows a question's bookmark, if it has one and the gate allows it.
func (l *Lab) OpenQuestion(question *lesson.Question) {
	if question.Bookmark == nil || !l.Reveal(func() { l.OpenQuestion(question) }) {
		return
	}

	bookmark := *question.Bookmark
	bookmark.Set = map[string]float64{}
	maps.Copy(bookmark.Set, question.Bookmark.Set)
	maps.Copy(bookmark.Set, question.Set)
	l.bookmark = noBookmark
	l.showBookmark(bookmark)
	if bookmark.Title != "" {
		l.Front.Say(bookmark.Title)
	}
}
