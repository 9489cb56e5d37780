package diagram

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"strings"
	"unicode"
)

// SVG is the figure as a file.
func (f *Figure) SVG() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" `,
		f.Size.X, f.Size.Y)
	fmt.Fprintf(&out, `font-family="sans-serif" font-size="%d">`+"\n", TextSize)
	fmt.Fprintf(&out, `<rect width="100%%" height="100%%" %s/>`+"\n", svgPaint("fill", f.Background))

	for _, stroke := range f.Strokes {
		stroke.writeSVG(&out)
	}
	for _, dot := range f.Dots {
		fmt.Fprintf(&out, `<circle cx="%.2f" cy="%.2f" r="%g" %s/>`+"\n",
			dot.X, dot.Y, dot.Radius, svgPaint("fill", dot.Colour))
	}
	for _, t := range f.Texts {
		fmt.Fprintf(&out, `<text x="%.2f" y="%.2f" text-anchor="%s" %s>%s</text>`+"\n",
			t.X, t.Y, svgAnchor(t.Align), svgPaint("fill", t.Colour), svgText(t.Words))
	}

	out.WriteString("</svg>\n")
	return out.Bytes()
}

func (s Stroke) writeSVG(out *bytes.Buffer) {
	fmt.Fprintf(out, `<polyline fill="none" %s stroke-width="%g" `, svgPaint("stroke", s.Colour), s.Width)
	if s.Dashed {
		fmt.Fprintf(out, `stroke-dasharray="%d" `, dashLength)
	}
	out.WriteString(`points="`)
	for _, p := range s.Points {
		fmt.Fprintf(out, "%.2f,%.2f ", p.X, p.Y)
	}
	out.WriteString("\"/>\n")
}

// svgPaint writes the attribute "fill" or "stroke", with its opacity.
func svgPaint(attribute string, c color.NRGBA) string {
	return fmt.Sprintf(`%s="#%02x%02x%02x" %s-opacity="%.2f"`, attribute, c.R, c.G, c.B, attribute, float64(c.A)/255)
}

func svgAnchor(align float64) string {
	switch {
	case align < alignCentre:
		return "start"
	case align < alignRight:
		return "middle"
	}
	return "end"
}

// svgText escapes a text. Control characters become spaces, as XML has no way to write most of them, but for those
// that Persian and Indic scripts need in order to join rightly.
func svgText(words string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return ' '
	}, words))
}
