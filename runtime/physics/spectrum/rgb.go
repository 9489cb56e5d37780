package spectrum

// RGB is radiance in linear sRGB. A component is negative for a colour outside the gamut.
type RGB struct{ R, G, B float64 }

// Scale is k·c.
func (c RGB) Scale(k float64) RGB { return RGB{R: c.R * k, G: c.G * k, B: c.B * k} }

// Plus is c + k·d.
func (c RGB) Plus(k float64, d RGB) RGB { return RGB{R: c.R + k*d.R, G: c.G + k*d.G, B: c.B + k*d.B} }

// Luminance is CIE Y, with the weights of the sRGB primaries (IEC 61966-2-1).
func (c RGB) Luminance() float64 { return 0.2126390*c.R + 0.7151687*c.G + 0.0721923*c.B }

// Peak is the largest component.
func (c RGB) Peak() float64 { return max(c.R, c.G, c.B) }

// texel is the colour as an entry of a table for the shaders.
func (c RGB) texel() [4]float32 { return [4]float32{float32(c.R), float32(c.G), float32(c.B)} }

func fromTexel(t *[4]float32) RGB { return RGB{R: float64(t[0]), G: float64(t[1]), B: float64(t[2])} }
