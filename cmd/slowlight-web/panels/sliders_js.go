package panels

import (
	"fmt"
	"slices"
	"strconv"

	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/web/dom"
)

// Sliders shows those of a lab's parameters that a student may set.
type Sliders struct {
	Root dom.Element

	lab   *lab.Lab
	cells []sliderCell
}

type sliderCell struct {
	name       string // the parameter's
	title, bar dom.Element
}

// NewSliders makes a panel that is empty until Sync.
func NewSliders(l *lab.Lab) *Sliders { return &Sliders{Root: dom.New("div.sliders"), lab: l} }

// Sync follows a change to the level or its settings.
func (s *Sliders) Sync() {
	sliders := s.lab.Sliders()
	isCellOf := func(cell sliderCell, slider lab.Slider) bool { return cell.name == slider.Name }
	if !slices.EqualFunc(s.cells, sliders, isCellOf) {
		s.rebuild(sliders)
	}
	for i, slider := range sliders {
		s.cells[i].title.SetText(slider.Title)
		setRange(s.cells[i].bar, slider.Min, slider.Max, slider.Step, slider.Value)
	}
}

func (s *Sliders) rebuild(sliders []lab.Slider) {
	s.cells = nil
	s.Root.Replace()
	for _, each := range sliders {
		bar := slider(func(value float64) { s.lab.Slide(each.Name, value) }).With("data-param", each.Name)
		title := dom.New("label").With("for", bar.ID()).With("dir", "auto")
		s.cells = append(s.cells, sliderCell{name: each.Name, title: title, bar: bar})
		s.Root.Add(dom.New("div.cell", title, bar))
	}
}

// Bookmarks steps through the moments that a teacher has marked.
type Bookmarks struct {
	Root dom.Element

	lab     *lab.Lab
	list    *choiceList
	choices []caption.Choice
}

// NewBookmarks makes a panel that takes no room if there are none.
func NewBookmarks(l *lab.Lab, bookmarks []lesson.Bookmark) *Bookmarks {
	b := &Bookmarks{lab: l}
	for i, bookmark := range bookmarks {
		label := fmt.Sprintf("%d. %s", i+1, bookmark.Title)
		b.choices = append(b.choices, caption.Choice{ID: strconv.Itoa(i), Label: label})
	}
	b.list = newChoiceList(func(id string) {
		index, _ := strconv.Atoi(id) // it is one of those just written
		l.GoToBookmark(index)
		b.Sync() // the gate may have refused
	})

	b.Root = dom.New("div.cell.bookmarks", dom.New("label", "Bookmark").With("for", b.list.ID()), dom.New("div.row",
		b.list.Element,
		IconButton(BackIcon, caption.PreviousBookmark, func() { l.StepBookmark(-1) }),
		IconButton(onIcon, caption.NextBookmark, func() { l.StepBookmark(1) })))
	b.Root.Show(len(bookmarks) > 0)
	return b
}

// Sync follows the showing of a bookmark.
func (b *Bookmarks) Sync() { b.list.offer(b.choices, strconv.Itoa(b.lab.Bookmark())) }
