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

const (
	Flat     Projection = iota // views side by side
	Dome                       // an equidistant fisheye about the camera's up, with ahead at the bottom
	Panorama                   // equirectangular, with ahead in the middle
	Stereo                     // the left eye's view beside the right's
	Anaglyph                   // the left eye's in red, the right's in cyan
	Projections
)

// A Screen is the whole picture that a view is part of.
type Screen struct {
	Projection Projection
	Size       image.Point // not set for Flat
	Angle      float64     // across a dome, in degrees
	Eyes       float64     // metres apart
}

// ScreenOf is the one that a level asks for.
func ScreenOf(level *objects.Level) Screen {
	p := &level.Player
	return Screen{Projection: Projection(slices.Index(objects.Screens, p.Screen)), Angle: p.Dome, Eyes: p.Eyes}
}

// UsualSize is that of a picture that has a shape of its own.
func (s Screen) UsualSize() (image.Point, bool) {
	return either(s.Projection == Dome, image.Pt(1024, 1024), image.Pt(2048, 1024)), s.Projection == Dome || s.Projection == Panorama
}

// Merged tells whether the picture is other than its views side by side.
func (s Screen) Merged() bool { return s.Projection != Flat && s.Projection != Stereo }

// faces are those of a cube about the camera: ahead, right, behind, left, above and below. warp.frag has them too.
var faces = func() (all [6]spacetime.Axes) {
	for i, turn := range [6]Vec3{{}, {Y: -90}, {Y: 180}, {Y: 90}, {X: 90}, {X: -90}} {
		all[i] = spacetime.Rotation(turn)
	}
	return all
}()

// MaxViews is the most views in one picture.
const MaxViews = len(faces)

// FaceFocal is the focal length of a cube's faces, which are nowhere coarser than the picture.
func (s Screen) FaceFocal() float64 {
	if s.Projection == Dome {
		return math.Ceil(float64(min(s.Size.X, s.Size.Y)) / (s.Angle * math.Pi / 180))
	}
	return math.Ceil(float64(max(s.Size.X, 2*s.Size.Y)) / (2 * math.Pi))
}

// views splits a view into those that the screen needs.
func (s Screen) views(all []View, v View) []View {
	s.Size = image.Pt(v.Width, v.Height)
	v.Screen = s
	if s.Projection >= Stereo {
		for _, side := range [2]float64{-0.5, 0.5} {
			eye := v
			eye.Observer.Event = v.Observer.Event.Add(v.Hole.Coordinates(v.Observer.Event.S, v.Observer.U.WorldFromRest(Vec4{S: v.Axes.X.Scale(side * s.Eyes)})))
			if s.Projection == Stereo {
				eye.Width = max((v.Width+len(all))/2, 1)
			}
			all = append(all, eye)
		}
		return all
	}
	const belowFromZenith = 125 // degrees, to the nearest corner of that face
	focal := s.FaceFocal()
	for _, axes := range faces[:either(s.Projection == Dome && s.Angle < 2*belowFromZenith, 5, 6)] {
		face := v // with a pixel to spare all round, to blend across the seams
		face.Axes, face.Width, face.Height, face.Fov = v.Axes.Nest(axes), 2*int(focal)+2, 2*int(focal)+2, 360/math.Pi*math.Atan(1+1/focal)
		all = append(all, face)
	}
	return all
}

// Locate is the view, and the place in it, that a place in a picture shows. For an Anaglyph it takes the two as side
// by side. It fails outside a dome.
func Locate(views []View, x, y float64) (view int, viewX, viewY float64, ok bool) {
	s := views[0].Screen
	right, up := x-float64(s.Size.X)/2, float64(s.Size.Y)/2-y
	var towards Vec3
	switch s.Projection {
	case Dome:
		out := math.Hypot(right, up) + 1e-9
		share := 2 * out / float64(min(s.Size.X, s.Size.Y))
		sin, cos := math.Sincos(share * s.Angle * math.Pi / 360)
		if towards = spacetime.V(sin*right/out, cos, sin*up/out); share > 1 {
			return 0, 0, 0, false
		}
	case Panorama:
		sin, cos := math.Sincos(2 * math.Pi * right / float64(s.Size.X))
		rise, level := math.Sincos(math.Pi * up / float64(s.Size.Y))
		towards = spacetime.V(level*sin, rise, -level*cos)
	default:
		for ; view < len(views)-1 && x >= float64(views[view].Width); view++ {
			x -= float64(views[view].Width)
		}
		return view, x, y, true
	}
	for i := range views {
		if faces[i].Z.Dot(towards) < faces[view].Z.Dot(towards) {
			view = i
		}
	}
	in, focal := faces[view].In(towards), s.FaceFocal()
	return view, focal + 1 - focal*in.X/in.Z, focal + 1 + focal*in.Y/in.Z, true
}

// Row is the size of some views side by side.
func Row(views ...View) (size image.Point) {
	for i := range views {
		size = image.Pt(size.X+views[i].Width, views[i].Height)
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

// CubeFaces are the axes of the faces of a cube about the camera.
var CubeFaces = faces
