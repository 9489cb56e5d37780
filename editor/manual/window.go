package manual

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/docs"
	"slowlight/editor/panels"
	"slowlight/objects/prose"
)

const (
	windowWidth, windowHeight = 1040, 660
	contentsWidth             = 230
)

// A Window shows the manual beside the editor. Closing only hides it, and so it keeps the reader's place.
type Window struct {
	fyne.Window

	pages    []*page
	sheet    *sheet
	search   *widget.Entry
	contents *widget.List
	listed   []listing
	back     *widget.Button
	visited  []place // to go back to
}

// A place is a block of a page.
type place struct {
	page  *page
	block int
}

// A listing is a line of the contents, or something that a search has found. One with no page only says something.
type listing struct {
	place
	text string
	bold bool
}

// New makes one that is hidden, and open at a link such as "editor.md".
func New(app fyne.App, target string) *Window {
	w := &Window{Window: app.NewWindow("Slowlight manual"), pages: readPages(docs.Files)}
	w.sheet = newSheet(docs.Files, w.Follow)
	w.back = widget.NewButtonWithIcon("", theme.NavigateBackIcon(), w.goBack)
	w.search = widget.NewEntry()
	w.search.PlaceHolder = "Search the manual"
	w.search.OnChanged = func(string) { w.list() }
	w.search.OnSubmitted = func(string) { w.choose(0) }

	w.contents = widget.NewList(
		func() int { return len(w.listed) },
		func() fyne.CanvasObject { return panels.Heading("") },
		func(i int, row fyne.CanvasObject) {
			label := row.(*widget.Label)
			label.TextStyle.Bold = w.listed[i].bold
			label.SetText(w.listed[i].text)
		})
	w.contents.HideSeparators = true
	w.contents.OnSelected = w.choose

	side := container.NewBorder(container.NewBorder(nil, nil, w.back, nil, w.search), nil, nil, nil, w.contents)
	left := container.NewHBox(panels.AtLeast(contentsWidth, 0, side), widget.NewSeparator())
	w.SetContent(container.NewBorder(nil, nil, left, nil, w.sheet.scroll))
	w.Resize(fyne.NewSize(windowWidth, windowHeight))
	w.CenterOnScreen()
	w.SetCloseIntercept(w.Hide)
	w.Canvas().SetOnTypedKey(w.typeKey)

	start, _ := w.find(target)
	w.show(start)
	return w
}

// Follow goes to a link of the manual's own, or opens any other in the user's browser.
func (w *Window) Follow(target string) {
	if found, ok := w.find(target); ok {
		w.goTo(found)
	} else if address, err := url.Parse(target); err == nil && address.Scheme == "https" {
		_ = fyne.CurrentApp().OpenURL(address) // with no browser, nothing happens
	}
}

// find takes a link such as "levels.md#gravity". With no file it is to the page on show.
func (w *Window) find(target string) (found place, ok bool) {
	file, anchor, _ := strings.Cut(target, "#")
	i := slices.IndexFunc(w.pages, func(p *page) bool { return p.file == cmp.Or(file, w.sheet.page.file) })
	if i < 0 {
		return place{page: w.pages[0]}, false
	}
	isAnchor := func(block prose.Node) bool { return anchor != "" && anchorOf(headingOf(block)) == anchor }
	return place{page: w.pages[i], block: max(slices.IndexFunc(w.pages[i].blocks, isAnchor), 0)}, true
}

func (w *Window) choose(i int) {
	w.contents.UnselectAll()
	w.Canvas().Unfocus() // so that the keys scroll the page
	if i < len(w.listed) && w.listed[i].page != nil {
		w.goTo(w.listed[i].place)
	}
}

func (w *Window) goTo(next place) {
	w.visited = append(w.visited, place{page: w.sheet.page, block: w.sheet.topBlock()})
	w.show(next)
}

func (w *Window) goBack() {
	if last := len(w.visited) - 1; last >= 0 {
		previous := w.visited[last]
		w.visited = w.visited[:last]
		w.show(previous)
	}
}

func (w *Window) show(at place) {
	w.sheet.show(at.page, at.block)
	w.list()
	if len(w.visited) > 0 {
		w.back.Enable()
	} else {
		w.back.Disable()
	}
}

// list fills the side with what the search finds or, with none, with the pages and the present one's headings.
func (w *Window) list() {
	words := strings.Fields(strings.ToLower(w.search.Text))
	w.listed = nil
	for _, p := range w.pages {
		sections := sectionsWith(p, words)
		if len(words) > 0 && len(sections) == 0 {
			continue
		}
		first := place{page: p}
		if len(words) > 0 {
			first = sections[0].place
		}
		w.listed = append(w.listed, listing{place: first, text: p.title, bold: true})
		if len(words) > 0 || p == w.sheet.page {
			w.listed = append(w.listed, slices.DeleteFunc(sections, func(l listing) bool { return l.text == "" })...)
		}
	}
	if len(w.listed) == 0 {
		w.listed = []listing{{text: "Nothing was found."}}
	}
	w.contents.Refresh()
}

// sectionsWith lists the sections of a page in which a block has all of some words, each at the first such block. That
// under the page's title has no text.
func sectionsWith(p *page, words []string) []listing {
	const indent = "    "

	var found []listing
	heading, isListed := "", false
	for i, block := range p.blocks {
		if title := headingOf(block); title != "" && i > 0 {
			heading, isListed = indent+title, false
		}
		if !isListed && hasAll(block, words) {
			found = append(found, listing{place: place{page: p, block: i}, text: heading})
			isListed = true
		}
	}
	return found
}

func hasAll(block prose.Node, words []string) bool {
	text := strings.ToLower(prose.Text{block}.Plain())
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func (w *Window) typeKey(event *fyne.KeyEvent) {
	const lineStep = 48 // points

	scroll := w.sheet.scroll
	pageStep := scroll.Size().Height - lineStep
	scrollBy := func(down float32) { scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -down)}) }
	switch event.Name {
	case fyne.KeyDown:
		scrollBy(lineStep)
	case fyne.KeyUp:
		scrollBy(-lineStep)
	case fyne.KeyPageDown, fyne.KeySpace:
		scrollBy(pageStep)
	case fyne.KeyPageUp:
		scrollBy(-pageStep)
	case fyne.KeyBackspace:
		w.goBack()
	case fyne.KeyEscape:
		w.Hide()
	}
}
