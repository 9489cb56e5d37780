// Package shadow finds the lamps that reach each screen polygon, and the few solids that may shade it.
package shadow

import (
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

type (
	Lit   = scene.Lit
	Needs = scene.Needs
)

const (
	Suns        = scene.Suns
	Points      = scene.Points
	ManyLamps   = scene.ManyLamps
	Knots       = scene.Knots
	Loose       = scene.Loose
	Spectral    = scene.Spectral
	Tinted      = scene.Tinted
	Casters     = scene.Casters
	CutCasters  = scene.CutCasters
	MeshCasters = scene.MeshCasters
	OneSun      = scene.OneSun
	SunCurve    = scene.SunCurve
	NearCaster  = scene.NearCaster
	MostNear    = scene.MostNear
)

// Lighting is one pane's, and is kept from frame to frame.
type Lighting struct{ scene *scene.Scene }

// Set follows the tessellator's Set.
func (l *Lighting) Set(t *tessellate.Tessellator) { l.scene = t.Scene }

// A Lighter belongs to one goroutine.
type Lighter struct{ scene.Lighter }

// Reset starts a frame.
func (l *Lighter) Reset(lighting *Lighting) { l.Lighter.Reset(lighting.scene) }
