package spectrum

import (
	"image/color"
	"math"
)

// MaxWhitening is how far towards white the brightest light is drawn. The rest keeps a trace of its hue.
const MaxWhitening = 0.85

// Knee is the brightness up to which the tone map keeps all contrast, however soft it is.
const Knee = 0.4

// ToneMap maps exposed radiance to what a screen can show, still linear. With no softness, colours in range stay as
// they are. Brighter ones keep their hue, and fade towards white.
//
// A softness between 0 and 1 bends the curve above the Knee, as Reinhard's does, so that brighter light is in range.
func ToneMap(c RGB, softness float64) RGB {
	inGamut := RGB{R: max(c.R, 0), G: max(c.G, 0), B: max(c.B, 0)}
	bend := 1 + softness*max(inGamut.Peak()-Knee, 0)
	fit := 1 / max(inGamut.Peak(), bend)
	excess := 1 - bend*fit
	white := MaxWhitening * excess * excess
	return RGB{R: white, G: white, B: white}.Plus(fit*(1-white), inGamut)
}

// The sRGB encoding (IEC 61966-2-1): a straight line near black, and a power above that.
const (
	srgbSlope      = 12.92
	srgbLinearEnd  = 0.0031308 // where the line ends, before encoding
	srgbEncodedEnd = 0.04045   // and after
	srgbOffset     = 0.055
	srgbPower      = 2.4
)

// FromScreen undoes the sRGB encoding of a colour.
func FromScreen(c color.Color) RGB {
	if plain, isPlain := c.(color.RGBA); isPlain && plain.A == math.MaxUint8 {
		return FromScreenBytes(plain.R, plain.G, plain.B)
	}
	straight := color.NRGBA64Model.Convert(c).(color.NRGBA64)
	return RGB{R: decodeSRGB(straight.R), G: decodeSRGB(straight.G), B: decodeSRGB(straight.B)}
}

// FromScreenBytes is FromScreen for an opaque colour of eight bits.
func FromScreenBytes(r, g, b uint8) RGB {
	return RGB{R: decodedBytes[r], G: decodedBytes[g], B: decodedBytes[b]}
}

// decodedBytes has decodeSRGB of each code of eight bits, since a scanned model may have millions of colours.
var decodedBytes = func() (decoded [math.MaxUint8 + 1]float64) {
	for code := range decoded {
		decoded[code] = decodeSRGB(uint16(code * (math.MaxUint16 / math.MaxUint8)))
	}
	return decoded
}()

func decodeSRGB(code uint16) float64 {
	encoded := float64(code) / math.MaxUint16
	if encoded <= srgbEncodedEnd {
		return encoded / srgbSlope
	}
	return math.Pow((encoded+srgbOffset)/(1+srgbOffset), srgbPower)
}

// Screen encodes a colour whose components lie between 0 and 1.
func (c RGB) Screen() color.RGBA {
	return color.RGBA{R: encodeSRGB(c.R), G: encodeSRGB(c.G), B: encodeSRGB(c.B), A: math.MaxUint8}
}

func encodeSRGB(linear float64) uint8 {
	encoded := srgbSlope * linear
	if linear > srgbLinearEnd {
		encoded = (1+srgbOffset)*math.Pow(linear, 1/srgbPower) - srgbOffset
	}
	return uint8(min(max(encoded, 0), 1)*math.MaxUint8 + 0.5)
}

// FalseColourRange is the Doppler factor at the blue end of the false colours; its inverse is at the orange end.
const FalseColourRange = 4

// falseColour runs from dark orange through light grey, at d = 1, to dark blue. Those stay apart for every kind of
// colour vision.
func falseColour(d float64) RGB {
	const middleStop = 0.4 // of the way from grey to either end, in the logarithm of d

	way := min(max(math.Log(d)/math.Log(FalseColourRange), -1), 1)
	grey := RGB{R: 0.8, G: 0.8, B: 0.8}
	middle := RGB{R: 0.1, G: 0.36, B: 0.8}
	end := RGB{R: 0.005, G: 0.02, B: 0.2}
	if way < 0 {
		way = -way
		middle = RGB{R: 0.9, G: 0.36, B: 0.03}
		end = RGB{R: 0.2, G: 0.04, B: 0.002}
	}

	if way < middleStop {
		return grey.Scale(1-way/middleStop).Plus(way/middleStop, middle)
	}
	return middle.Scale((1-way)/(1-middleStop)).Plus((way-middleStop)/(1-middleStop), end)
}
