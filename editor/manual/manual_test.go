package manual

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"slowlight/docs"
	"slowlight/editor/typeset"
	"slowlight/objects/prose"
)

func TestEveryLinkAndPictureOfTheManualIsThere(t *testing.T) {
	w := New(test.NewTempApp(t), "editor.md")
	links := 0
	for _, p := range w.pages {
		w.sheet.page = p
		for node := range p.blocks.All() {
			if _, err := fs.Stat(docs.Files, node.Attributes["src"]); node.Tag == prose.Picture && err != nil {
				t.Errorf("%s: %v", p.file, err)
			}
			target := node.Attributes["href"]
			if target == "" || strings.HasPrefix(target, "https://") {
				continue
			}
			links++
			_, anchor, _ := strings.Cut(target, "#")
			found, ok := w.find(target)
			if !ok || (anchor != "" && anchorOf(headingOf(found.page.blocks[found.block])) != anchor) {
				t.Errorf("%s: the link %s leads nowhere", p.file, target)
			}
		}
	}
	if links < 20 {
		t.Errorf("only %d links were read", links)
	}
}

// firstWords are those at the top of the page, as it is scrolled.
func firstWords(w *Window) string {
	for _, object := range w.sheet.inSight.Objects {
		if text, ok := object.(*canvas.Text); ok && text.Position().Y+text.Size().Height/2 >= w.sheet.scroll.Offset.Y {
			return text.Text
		}
	}
	return ""
}

func TestAClickOnALinkGoesToItsHeadingAndBackReturns(t *testing.T) {
	w := New(test.NewTempApp(t), "editor.md")
	w.sheet.show(parsePage("first.md", []byte("# First\n\nSee [how things move](levels.md#motion).")), 0)

	link := w.sheet.set.Objects[2] // after the title and "See "
	test.TapAt(w.sheet, w.sheet.inSight.Position().Add(link.Position()).AddXY(2, 2))
	if got := firstWords(w); got != "Motion" {
		t.Errorf("the link led to %q", got)
	}
	test.Tap(w.back)
	if got := firstWords(w); got != "First" {
		t.Errorf("back led to %q", got)
	}
}

func TestASearchLeadsToItsWords(t *testing.T) {
	w := New(test.NewTempApp(t), "editor.md")
	test.Type(w.search, "Hopf FLOW")
	w.search.OnSubmitted("")
	if at := w.sheet.page.blocks[w.listed[0].block]; !hasAll(at, []string{"hopf", "flow"}) {
		t.Errorf("it led to %q in %s", prose.Text{at}.Plain(), w.sheet.page.file)
	}
}

func TestTextAndTablesKeepTheirWordsWithinTheWidth(t *testing.T) {
	const (
		width    = 320
		sentence = "A signal *opens* or `shuts` it, from its centre outwards at the speed of light. "
	)
	test.NewTempApp(t)
	source := sentence + "\n\n- " + sentence + "\n\n| kind | meaning |\n|---|---|\n| door | " + sentence + "|\n"

	var words []string
	for _, object := range typeset.Set(parseMarkdown([]byte(source)), typeset.AsBook, width, nil).Objects {
		if text, ok := object.(*canvas.Text); ok {
			words = append(words, strings.Fields(text.Text)...)
			ink := fyne.MeasureText(strings.TrimRight(text.Text, " "), text.TextSize, text.TextStyle)
			if end := text.Position().X + ink.Width; end > width+1 {
				t.Errorf("%q ends at %g", text.Text, end)
			}
		}
	}
	plain := strings.NewReplacer("*", "", "`", "").Replace(sentence)
	if want := strings.Fields(plain + "• " + plain + "kind meaning door " + plain); !slices.Equal(words, want) {
		t.Errorf("the page says %q", words)
	}
}

func TestATablesCellsAreOnlyWords(t *testing.T) {
	table := parseMarkdown([]byte("| flag | |\n|---|---|\n| `a\\|b` | - 1. *no* list |\n"))[0]

	var cells [][]string
	for _, row := range table.Children {
		var words []string
		for _, cell := range row.Children {
			words = append(words, cell.Children.Plain())
		}
		cells = append(cells, words)
	}
	want := [][]string{{"flag", ""}, {"a|b", "- 1. no list"}}
	if table.Tag != typeset.Table || !slices.EqualFunc(cells, want, slices.Equal) {
		t.Errorf("the %s has %q", table.Tag, cells)
	}
}
