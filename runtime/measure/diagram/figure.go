package diagram

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/fogleman/gg"

	"slowlight/runtime/physics/surface"
)

// A Point is a place in a figure, from its top left corner.
type Point struct{ X, Y float64 }

// A Stroke is a line through points.
type Stroke struct {
	Points []Point
	Colour color.NRGBA
	Width  float64
	Dashed bool
}

// A Dot is a filled circle.
type Dot struct {
	Point
	Radius float64
	Colour color.NRGBA
}

// A Text has its baseline through its point, which lies at the share Align of its width.
type Text struct {
	Point
	Words  string
	Align  float64
	Colour color.NRGBA
}

const textSize, dash = 12, 5

// A Figure is geometry, drawn in the order of its fields.
type Figure struct {
	Size    Point
	Paper   color.NRGBA
	Strokes []Stroke
	Dots    []Dot
	Texts   []Text
}

// Image paints the figure with so many pixels to a unit.
func (f *Figure) Image(scale float64) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Round(f.Size.X*scale)), int(math.Round(f.Size.Y*scale))))
	paper := gg.NewContextForRGBA(picture)
	paper.SetColor(f.Paper)
	paper.Clear()
	f.PaintOver(picture, scale)
	return picture
}

// PaintOver is Image on top of another picture.
func (f *Figure) PaintOver(picture *image.RGBA, scale float64) {
	c := gg.NewContextForRGBA(picture)
	c.SetLineJoin(gg.LineJoinBevel)
	c.SetLineCap(gg.LineCapButt)
	for _, s := range f.Strokes {
		for _, p := range s.Points {
			c.LineTo(p.X*scale, p.Y*scale)
		}
		if c.SetDash(); s.Dashed {
			c.SetDash(dash*scale, dash*scale)
		}
		c.SetColor(s.Colour)
		c.SetLineWidth(s.Width * scale)
		c.Stroke()
	}
	for _, d := range f.Dots {
		c.SetColor(d.Colour)
		c.DrawCircle(d.X*scale, d.Y*scale, d.Radius*scale)
		c.Fill()
	}
	if len(f.Texts) > 0 {
		c.SetFontFace(surface.Face(textSize * scale))
	}
	for _, t := range f.Texts {
		c.SetColor(t.Colour)
		c.DrawStringAnchored(t.Words, t.X*scale, t.Y*scale, t.Align, 0)
	}
}

// SVG is the figure as a file.
func (f *Figure) SVG() []byte {
	var out bytes.Buffer
	paint := func(attribute string, c color.NRGBA) string {
		return fmt.Sprintf(`%s="#%02x%02x%02x" %[1]s-opacity="%.2[5]f"`, attribute, c.R, c.G, c.B, float64(c.A)/255)
	}
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" font-family="sans-serif" font-size="%d">`+"\n",
		f.Size.X, f.Size.Y, textSize)
	fmt.Fprintf(&out, `<rect width="100%%" height="100%%" %s/>`+"\n", paint("fill", f.Paper))
	for _, s := range f.Strokes {
		fmt.Fprintf(&out, `<polyline fill="none" %s stroke-width="%g" `, paint("stroke", s.Colour), s.Width)
		if s.Dashed {
			fmt.Fprintf(&out, `stroke-dasharray="%d" `, dash)
		}
		out.WriteString(`points="`)
		for _, p := range s.Points {
			fmt.Fprintf(&out, "%.2f,%.2f ", p.X, p.Y)
		}
		out.WriteString("\"/>\n")
	}
	for _, d := range f.Dots {
		fmt.Fprintf(&out, `<circle cx="%.2f" cy="%.2f" r="%g" %s/>`+"\n", d.X, d.Y, d.Radius, paint("fill", d.Colour))
	}
	legible := func(r rune) rune { // XML has no way to write the rest
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}
	for _, t := range f.Texts {
		fmt.Fprintf(&out, `<text x="%.2f" y="%.2f" text-anchor="%s" %s>%s</text>`+"\n",
			t.X, t.Y, [...]string{"start", "middle", "end"}[int(2*t.Align)], paint("fill", t.Colour), html.EscapeString(strings.Map(legible, t.Words)))
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

// Save writes an SVG or a PNG file, as its name says. A PNG has so many pixels to a unit.
func (f *Figure) Save(path string, scale float64) error {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".svg":
		return os.WriteFile(path, f.SVG(), 0o666)
	case ".png":
		return gg.SavePNG(path, f.Image(scale))
	}
	return fmt.Errorf("%q must end in .svg or .png", path)
}
