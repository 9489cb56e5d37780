package typeset

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"slowlight/objects/prose"
)

func setAt(t *testing.T, typed string, width float32) box {
	test.NewTempApp(t)
	wide := func(string) (fyne.CanvasObject, fyne.Size) { return new(canvas.Image), fyne.NewSize(1000, 500) }
	page, _ := layOut(prose.Parse(typed, nil), asLabel, width, wide)
	return page
}

func (b box) find(t *testing.T, words string) piece {
	t.Helper()
	for _, p := range b.pieces {
		if strings.TrimSpace(p.words) == words {
			return p
		}
	}
	t.Fatalf("%q is not shown", words)
	return piece{}
}

func TestEverythingStaysWithinTheWidthAndNoWordIsLost(t *testing.T) {
	const plain = "A clock that **moves** runs *slow*, and 動いている時計は遅れて進むように見えます too. " +
		"Averyveryveryveryveryveryveryveryveryverylongword"
	const typed = "# Aim\n" + plain + "\n- one\n  1. two $a = b + c + d + e + f + g + h + i + j$\n\n![](a.png)"

	for _, width := range []float32{120, 250, 700} {
		page := setAt(t, typed, width)
		var shown strings.Builder
		for _, p := range page.pieces {
			shown.WriteString(p.words)
			if p.at.X < 0 || p.at.X+p.size.Width > width || p.at.Y+p.size.Height > page.below {
				t.Errorf("at a width of %g, %q lies outside, at %v", width, p.words, p.at)
			}
			if p.figure != nil && p.size.Width != 2*p.size.Height {
				t.Errorf("the picture is stretched to %v", p.size)
			}
		}
		squeezed := strings.NewReplacer(" ", "", "*", "")
		const want = "Aim" + plain + "•one1.two a=b+c+d+e+f+g+h+i+j"
		if squeezed.Replace(shown.String()) != squeezed.Replace(want) {
			t.Errorf("at a width of %g it reads %q", width, shown.String())
		}
	}
}

func TestTheirPlacesTellAFormulasPartsApart(t *testing.T) {
	page := setAt(t, `So $\frac{a}{b} x_i^2$ holds`, 400)
	middle := func(words string) float32 {
		p := page.find(t, words)
		return p.at.Y + p.size.Height/2
	}
	if !(middle("a") < middle("x") && middle("x") < middle("b")) {
		t.Error("the fraction is not set round the line")
	}
	if !(middle("2") < middle("x") && middle("x") < middle("i")) {
		t.Error("the power is not above, and the index below")
	}
	if middle("So") != middle("holds") || !page.find(t, "x").style.Italic || page.find(t, "2").style.Italic {
		t.Error("the words are not on one line, or the wrong things are slanted")
	}
}
