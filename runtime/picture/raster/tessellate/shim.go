// Package tessellate turns a scene into images of solids, each with the screen polygons that cover it.
package tessellate

import (
	"image"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/scene"
)

type (
	Image      = scene.Image
	Polygons   = scene.Polygons
	TimeSlice  = scene.TimeSlice
	Cut        = scene.Cut
	LensedRays = scene.LensedRays
)

const MaxSquare = scene.MaxSquare

var Workers = scene.Workers

func Area(corners []scene.Point) float64 { return scene.Area(corners) }

func Halves(corners []scene.Point, visit func([]scene.Point)) { scene.Halves(corners, visit) }

func DopplerRange(o *scene.Optics, rate scene.RayScalar, corners []scene.Point) (lo, hi float64) {
	return o.DopplerRange(rate, corners)
}

func Magnifies(o *scene.Optics, im *Image, corners []scene.Point, picture image.Point) bool {
	return o.Magnifies(im, corners, picture)
}

// A Tessellator is kept from frame to frame.
type Tessellator struct{ Scene *scene.Scene }

// Set must come before each call of Images. It costs nothing if the scene has not been Set since.
func (t *Tessellator) Set(s *scene.Scene) { t.Scene = s }

// Images visits every image, and returns the exposure that suits the picture.
func (t *Tessellator) Images(visit func(worker int, im *Image)) float64 { return t.Scene.Images(visit) }

// BodyCount is how many bodies and marks it looks at.
func (t *Tessellator) BodyCount() (count int) {
	t.Scene.Bodies(func(sim.Ref, *sim.Body) { count++ })
	return count
}

// Meter meters a scene that is not to be rasterised, and returns the exposure that suits it.
func Meter(s *scene.Scene) float64 { return s.Images(func(int, *Image) {}) }
