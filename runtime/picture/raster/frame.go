package raster

import (
	"image"
	"time"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// A Frame is one picture to draw.
type Frame struct {
	// Scenes have one height and one Screen.
	Scenes []*scene.Scene
	// Expose, if set, is given the exposure that suits each scene and returns the one to use.
	Expose  func(scene int, suited float64) float64
	Overlay *overlay.List
	Linear  bool // radiance, with no exposure or tone mapping
	Sharp   bool // patterns and pictures are read at one point, and not averaged over the pixel
	Fine    bool // there is time to gather every pixel's ray through a cloud
	// Hurried says that someone is waiting, so slower programs may stand in for those that are not yet compiled.
	Hurried bool
	// Patience, if not 0, is how long a Hurried frame may go on starting new programs. Otherwise that is a moment.
	Patience time.Duration
	// Samples, if not 0, makes the picture the mean of that many, each at its own place in the pixel, and of the
	// Earlier ones that the frames just before have drawn.
	Samples, Earlier int
	// FilterEdges smooths a flat picture that has no Samples, where a graphics card makes that cheap.
	FilterEdges bool
	// Linger, if not 0, is the share that the last picture keeps in this one, which must have one sample.
	Linger float64
	// Took, if set, is told how long the frame took.
	Took func(time.Duration)
}

func (f *Frame) screen() scene.Screen { return f.Scenes[0].Screen }

func (f *Frame) hasClouds() bool { return f.Scenes[0].World.Clouds != nil }

// facesInRow is how many of a cube's faces lie side by side. In one row, those of a large dome would be wider than a
// driver's textures.
const facesInRow = 3

// paneArea is where one of the frame's scenes is drawn.
func (f *Frame) paneArea(i int) image.Rectangle {
	s := f.Scenes[i]
	area := image.Rect(0, 0, s.Width, s.Height)
	if s.Screen.FromCube() {
		return area.Add(image.Pt(i%facesInRow*s.Width, i/facesInRow*s.Height))
	}
	for _, before := range f.Scenes[:i] {
		area = area.Add(image.Pt(before.Width, 0))
	}
	return area
}

// panesSize is that of a target which holds all of the frame's scenes.
func (f *Frame) panesSize() image.Point {
	var all image.Rectangle
	for i := range f.Scenes {
		all = all.Union(f.paneArea(i))
	}
	return all.Max
}
