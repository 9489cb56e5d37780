package viewport

import (
	"context"
	"image"

	"slowlight/editor/guides"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

const (
	// pictureSide is a saved picture's longer side, in pixels.
	pictureSide    = 1920
	pictureSamples = 16
)

// SavePicture asks where to save the view as it is, with its chalk but no guides, larger and smoother.
func (v *Viewport) SavePicture() {
	v.shell.StopPlaying()
	if v.lab.Run() == nil {
		return
	}

	pixels := v.GL.Pixels()
	size := v.shapedForScreen(pixels.Mul(pictureSide).Div(max(pixels.X, pixels.Y)))
	shot := v.shot(size, v.lab.Timeline.Seconds(), pictureSamples)
	v.host.Export("picture", []string{".png"}, func(ctx context.Context, path string) error {
		picture, err := v.GL.Take(ctx, shot)
		if err != nil {
			return err
		}
		return picture.Save(path)
	})
}

// shot describes the view at a world time, without what is hidden.
func (v *Viewport) shot(size image.Point, seconds float64, samples int) film.Shot {
	shot := film.Shot{World: v.Hidden.visibleWorld(), Views: v.viewsAt(size, seconds), Samples: samples}
	if !shot.Views[0].Screen.Merged() {
		shot.Overlay = new(overlay.List)
		shot.Overlay.Reset()
		guides.SavedChalk(shot.Overlay, v.lab, shot.Views)
	}
	return shot
}

// shapedForScreen is a size or, for a dome or a panorama, one of their own shape that is as wide.
func (v *Viewport) shapedForScreen(size image.Point) image.Point {
	screen := scene.Screen{Projection: v.lab.Projection()}
	if usual, ok := screen.UsualSize(); ok && !v.inEditView() {
		return usual.Mul(size.X).Div(usual.X)
	}
	return size
}
