package field

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"slowlight/objects/quantity"
)

// A Colour is sRGB, written "#rrggbb", "#rgb" or as a CSS name. With alpha 0 it is not set.
type Colour struct{ To *color.RGBA }

// RGB is the opaque colour 0xRRGGBB.
func RGB(rgb uint32) color.RGBA {
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

func (Colour) Describe() string { return `"#rrggbb" or a colour's name` }

func (c Colour) Parse(text string, _ *quantity.Scope) error {
	text = strings.ToLower(strings.TrimSpace(text))
	if named, ok := colornames.Map[text]; ok {
		*c.To = named
		return nil
	}

	digits, hasHash := strings.CutPrefix(text, "#")
	if len(digits) == len("rgb") {
		r, g, b := digits[0], digits[1], digits[2]
		digits = string([]byte{r, r, g, g, b, b})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || !hasHash || len(digits) != len("rrggbb") {
		return fmt.Errorf(`%q is not a colour: write one like "#ff8800", in quotes, or a name like orange`, text)
	}
	*c.To = RGB(uint32(rgb))
	return nil
}

func (c Colour) Format(*quantity.Scope) string {
	if c.To.A == 0 {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", c.To.R, c.To.G, c.To.B)
}
