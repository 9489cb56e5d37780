package scene

import (
	"image"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Projection is how views make a picture. objects.Screens has the names.
type Projection uint8

// The projections.
const (
	Flat     Projection = iota // views side by side
	Dome                       // an equidistant fisheye about the camera's up, tilted, with ahead at the bottom
	Panorama                   // equirectangular, with ahead in the middle
	Stereo                     // the left eye's view beside the right's
	Anaglyph                   // the left eye's in red, the right's in cyan
	// Projections is how many there are.
	Projections
)

// A Screen is the whole picture that a view is part of.
type Screen struct {
	Projection    Projection
	Size          image.Point // not set for Flat
	Angle         float64     // across a dome, in degrees
	Tilt          float64     // of a dome's middle, from the camera's up towards ahead, in degrees
	EyeSeparation float64     // metres apart
	// Stretch, if more than 1, is how many times larger than it is drawn the picture is shown.
	Stretch float64
}

// ScreenOf is the one that a level asks for.
func ScreenOf(level *objects.Level) Screen {
	player := &level.Player
	return Screen{
		Projection:    Projection(slices.Index(objects.Screens, player.Screen)),
		Angle:         player.DomeAngle,
		Tilt:          player.DomeTilt,
		EyeSeparation: player.EyeSeparation,
	}
}

// UsualSize is that of a picture which has a shape of its own. It fails for one that may have any.
func (s Screen) UsualSize() (image.Point, bool) {
	switch s.Projection {
	case Dome:
		return image.Pt(1024, 1024), true
	case Panorama:
		return image.Pt(2048, 1024), true
	}
	return image.Point{}, false
}

// Merged tells whether the picture is other than its views side by side.
func (s Screen) Merged() bool { return s.Projection != Flat && s.Projection != Stereo }

// FromCube tells whether the picture is made of the faces of a cube.
func (s Screen) FromCube() bool { return s.Projection == Dome || s.Projection == Panorama }

// CubeFaces are the axes, in the camera's, of the views from which a dome or a panorama is made. warp.frag has them
// in the same order.
var CubeFaces = [...]spacetime.Axes{
	spacetime.Rotation(Vec3{}),       // ahead
	spacetime.Rotation(Vec3{Y: -90}), // right
	spacetime.Rotation(Vec3{Y: 180}), // behind
	spacetime.Rotation(Vec3{Y: 90}),  // left
	spacetime.Rotation(Vec3{X: 90}),  // above
	spacetime.Rotation(Vec3{X: -90}), // below
}

// MaxViews is the most views in one picture.
const MaxViews = len(CubeFaces)

// FaceFocal is the focal length of the cube's faces, at which they are nowhere coarser than the picture.
func (s Screen) FaceFocal() float64 {
	if s.Projection == Dome {
		return math.Ceil(float64(min(s.Size.X, s.Size.Y)) / (s.Angle * math.Pi / 180))
	}
	return math.Ceil(float64(max(s.Size.X, 2*s.Size.Y)) / (2 * math.Pi))
}

// NeededBox holds the pixels of a view that its screen shows. That is all of them, except on the faces of a dome.
func (o *Optics) NeededBox() PixelBox {
	const strips = 16 // each way, into which a face is cut
	if o.Screen.Projection != Dome {
		return o.WholeBox()
	}
	sinTilt, cosTilt := math.Sincos(o.Screen.Tilt * math.Pi / 180)
	zenith := CubeFaces[o.Face].In(spacetime.V(0, cosTilt, -sinTilt))

	// A square's middle is within this margin, in pixels, of all its own and of the neighbours that are blended in.
	side := float64(o.Width) / strips
	margin := side + 2
	leastCos := math.Cos(min(o.Screen.Angle*math.Pi/360+margin/o.Focal, math.Pi))

	needed := PixelBox{Left: o.Width, Top: o.Height, Right: -1, Bottom: -1}
	for row := range strips {
		for column := range strips {
			middle := Point{X: (float64(column) + 0.5) * side, Y: (float64(row) + 0.5) * side}
			ray := o.Ray(middle.X, middle.Y)
			if zenith.Dot(spacetime.V(ray.X, ray.Y, -1)) >= leastCos*(1+ray.Excess) {
				needed = needed.union(BoxAround(middle, Point{X: side / 2, Y: side / 2}))
			}
		}
	}
	return needed.Intersection(o.WholeBox())
}

// Locate finds the view, and the place in it, that a place in a picture shows. For an Anaglyph it takes the two as
// side by side. It fails outside a dome.
func Locate(views []View, x, y float64) (view int, viewX, viewY float64, ok bool) {
	screen := views[0].Screen
	if !screen.FromCube() {
		for view < len(views)-1 && x >= float64(views[view].Width) {
			x -= float64(views[view].Width)
			view++
		}
		return view, x, y, true
	}

	towards, ok := screen.direction(x, y)
	if !ok {
		return 0, 0, 0, false
	}
	for i := range views { // each looks along its -Z
		if CubeFaces[i].Z.Dot(towards) < CubeFaces[view].Z.Dot(towards) {
			view = i
		}
	}
	inFace := CubeFaces[view].In(towards)
	focal := screen.FaceFocal()
	middle := focal + 1 // a face has a pixel to spare all round
	return view, middle - focal*inFace.X/inFace.Z, middle + focal*inFace.Y/inFace.Z, true
}

// direction is the one, in the camera's axes, that a place in a dome or a panorama shows. It fails outside a dome.
func (s Screen) direction(x, y float64) (Vec3, bool) {
	right := x - float64(s.Size.X)/2
	up := float64(s.Size.Y)/2 - y
	if s.Projection == Panorama {
		sinBearing, cosBearing := math.Sincos(2 * math.Pi * right / float64(s.Size.X))
		sinElevation, cosElevation := math.Sincos(math.Pi * up / float64(s.Size.Y))
		return spacetime.V(cosElevation*sinBearing, sinElevation, -cosElevation*cosBearing), true
	}

	fromZenith := math.Hypot(right, up) + 1e-9 // in pixels, and never 0
	share := 2 * fromZenith / float64(min(s.Size.X, s.Size.Y))
	sin, cos := math.Sincos(share * s.Angle * math.Pi / 360)
	inDome := spacetime.V(sin*right/fromZenith, cos, sin*up/fromZenith)
	sinTilt, cosTilt := math.Sincos(s.Tilt * math.Pi / 180)
	return spacetime.V(inDome.X, cosTilt*inDome.Y+sinTilt*inDome.Z, cosTilt*inDome.Z-sinTilt*inDome.Y), share <= 1
}

// Row is the size of some views side by side.
func Row(views ...View) image.Point {
	var size image.Point
	for i := range views {
		size.X += views[i].Width
		size.Y = views[i].Height
	}
	return size
}

// Size is that of the picture that some views make.
func Size(views []View) image.Point {
	if views[0].Screen.Merged() {
		return views[0].Screen.Size
	}
	return Row(views...)
}

// AnaglyphRed weighs the left eye's red, green and blue, so that both eyes see things of any colour.
var AnaglyphRed = spectrum.RGB{R: 0.3, G: 0.59, B: 0.11}
