package raster

import (
	"math"
	"time"
)

const (
	// mostPatience is enough for one program that must be compiled, or for a few that the driver has kept.
	mostPatience = 25 * time.Millisecond
	// patienceInFrame is how many times longer the frame before must have lasted. So smooth play takes up one program
	// in a frame, and does not stumble.
	patienceInFrame = 4
)

// patience is the time that a frame may still spend on new programs that it can do without.
type patience struct {
	left      time.Duration
	lastFrame time.Time // when that began
}

// renew starts a frame. If the very first is hurried, it has no patience at all.
func (p *patience) renew(now time.Time, f *Frame) {
	switch {
	case !f.Hurried:
		p.left = math.MaxInt64
	case p.lastFrame.IsZero():
		p.left = 0
	case f.Patience != 0:
		p.left = f.Patience
	default:
		// A coarse clock may not have ticked.
		p.left = min(max(now.Sub(p.lastFrame)/patienceInFrame, 1), mostPatience)
	}
	p.lastFrame = now
}

func (p *patience) spend(since time.Time) { p.left -= time.Since(since) }

// programFor is the best program for a draw's polygons or squares. But if that is new, and the frame has no patience
// left, it is a stand-in. A later frame then compiles the best.
func (p *pipeline) programFor(draw programKey, paneNeeds features, polygons bool, picture *levelTexture) programKey {
	best := p.strategy.patchProgram(draw, polygons, picture)
	if p.patience.left > 0 || p.programs[best] != nil {
		return best
	}
	return p.strategy.patchProgram(p.strategy.standIn(draw, paneNeeds), polygons, picture)
}
