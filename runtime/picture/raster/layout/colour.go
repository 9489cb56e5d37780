package layout

// A ColourLine gives the colour at the Doppler factor D as Colour + Slope·(D - Doppler).
type ColourLine struct {
	Colour  Vec3
	Doppler float32
	Slope   Vec3
	_       float32
}

// A CurveRange takes the Doppler factors of a patch to the range from -1 to 1, over which its Curves hold.
type CurveRange struct {
	Middle       float32
	PerHalfWidth float32
	_            Vec2
}

// Curves are cubics, each with its constant term first.
type Curves struct {
	Red, Green, Blue Vec4
}

// PictureCurves are the colours of paint that is a picture's pure red, green and blue.
type PictureCurves struct {
	Red, Green, Blue Curves
}

// A TableRow finds a spectrum's shifted colours in the colour table.
type TableRow struct {
	Stretch     float32 // multiplies the Doppler factor
	WidthPerBit float32 // the share of the table's width for each step of that product's bits
	Place       float32 // the row's, as a share of the table's height
	Gain        float32
}

// ColourRows are the rows of a material's own light, and of its ink or the sky's horizon.
type ColourRows struct {
	Own, Second TableRow
}

// ColourBands are the paints of the same two, where they have no row.
type ColourBands struct {
	Own, Second                       Vec4 // red, green, blue and infrared
	OwnUltraviolet, SecondUltraviolet float32
	PictureGain                       float32
	_                                 float32
	Motion                            Vec3 // the solid's γβ through the world, for paint in ambient light
	_                                 float32
}
