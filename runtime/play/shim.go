package play

import (
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/annotate"
	"slowlight/runtime/play/pacer"
	"slowlight/runtime/world"
)

// Screen forwards to pacer.Pacer.
type Screen struct {
	pacer.Pacer
	Flashes bool
}

// Frame forwards to pacer.Pacer.
func (s *Screen) Frame(worlds []*world.World, views []scene.View, elapsed float64) raster.Frame {
	s.AllowFlashing = s.Flashes
	return s.Pacer.Frame(worlds, views, elapsed)
}

// These forward to package annotate.
var (
	LabelScenes = annotate.ViewLabels
	NameSpecks  = annotate.TinyBodies
	DrawReticle = annotate.Reticle
	DrawBands   = annotate.DetectorBands
)
