package spectrum

import (
	"image/color"
	"math"
)

// Bleach is how far towards white the brightest light is drawn.
const Bleach = 0.85

// Tone maps exposed radiance to what a screen can show, still linear. Colours in range stay as they are.
// Brighter ones keep their hue, and fade towards white.
func Tone(c RGB) RGB {
	c = RGB{max(c.R, 0), max(c.G, 0), max(c.B, 0)}
	fit := 1 / max(c.Peak(), 1)
	white := Bleach * (1 - fit) * (1 - fit)
	return RGB{white, white, white}.Plus(fit*(1-white), c)
}

// FromScreen undoes the sRGB encoding of a colour.
func FromScreen(c color.Color) RGB {
	n := color.NRGBA64Model.Convert(c).(color.NRGBA64)
	linear := func(v uint16) float64 {
		x := float64(v) / 0xffff
		if x <= 0.04045 {
			return x / 12.92
		}
		return math.Pow((x+0.055)/1.055, 2.4)
	}
	return RGB{linear(n.R), linear(n.G), linear(n.B)}
}

// Screen encodes a colour whose components lie between 0 and 1.
func (c RGB) Screen() color.RGBA {
	encode := func(x float64) uint8 {
		if x > 0.0031308 {
			x = (1.055*math.Pow(x, 1/2.4) - 0.055) / 12.92
		}
		return uint8(min(max(12.92*x, 0), 1)*255 + 0.5)
	}
	return color.RGBA{encode(c.R), encode(c.G), encode(c.B), 255}
}

// MapRange is the Doppler factor at the blue end of the false colours; its inverse is at the orange end.
const MapRange = 4

// falseColour runs from dark orange through light grey, at d = 1, to dark blue: apart for every kind of colour vision.
func falseColour(d float64) RGB {
	x := min(max(math.Log(d)/math.Log(MapRange), -1), 1)
	grey, middle, end := RGB{0.8, 0.8, 0.8}, RGB{0.1, 0.36, 0.8}, RGB{0.005, 0.02, 0.2}
	if x < 0 {
		x, middle, end = -x, RGB{0.9, 0.36, 0.03}, RGB{0.2, 0.04, 0.002}
	}
	if x < 0.4 {
		return grey.Scale(1-x/0.4).Plus(x/0.4, middle)
	}
	return middle.Scale((1-x)/0.6).Plus((x-0.4)/0.6, end)
}
