package raster

import (
	"image"
	"slices"

	"slowlight/runtime/picture/raster/gl"
)

// A solid's shader finds its own depth, so llvmpipe runs all of it for every pixel of every patch, seen or not. Where
// that is dearest, this file draws in three steps:
//
//  1. Each patch claims its pixels: a short shader meets the ray, and writes the patch's address as the colour.
//  2. A pass copies the addresses that are left into a spare depth buffer.
//  3. Each patch is drawn in full, with its address as its depth. The driver then skips all other pixels.

// isWorthClaiming tells whether a large batch is dear to shade and mostly unseen. The slices of a thing, and its parts,
// cover each of its pixels several times.
func isWorthClaiming(batch programKey) bool { return batch.features.has(timeSlice | lamps) }

// splitAtClaimed finds the draws that claim their pixels, which are all together.
func splitAtClaimed(draws []draw) (before, claiming, after []draw) {
	isClaimed := func(d draw) bool { return d.key.program.features.has(claimed) }
	first := slices.IndexFunc(draws, isClaimed)
	if first < 0 {
		return draws, nil, nil
	}
	end := first + 1
	for end < len(draws) && isClaimed(draws[end]) {
		end++
	}
	return draws[:first], draws[first:end], draws[end:]
}

// drawClaimed makes some draws into a target, in the three steps.
func (p *pipeline) drawClaimed(pane *pane, draws []draw, into *target) error {
	if len(draws) == 0 {
		return nil
	}
	if p.patience.left <= 0 && p.programs[programKey{job: claimsJob}] == nil { // one step takes fewer new programs
		for i := range draws {
			draws[i].key.program.features &^= claimed
		}
		return p.drawEach(pane, draws)
	}

	var covered image.Rectangle
	for _, d := range draws {
		covered = covered.Union(pane.drawList.bounds(&d))
		if err := p.drawPatches(pane, new(d.claims())); err != nil {
			return err
		}
	}

	into.SwapDepths()
	defer into.SwapDepths()
	if _, err := p.startPass(claimsJob, 0, gl.Replace); err != nil {
		return err
	}
	p.device.OverwriteDepth()
	p.device.Clip(covered.Intersect(pane.area))
	into.Colour.Bind(sourceUnit) // each pixel reads only itself
	p.drawCover()

	p.device.Clip(pane.area)
	return p.drawEach(pane, draws)
}

// claims is the draw that claims another's pixels.
func (d draw) claims() draw {
	const ofShape = preciseRays | timeSlice | bentLight | cones

	d.needs = d.needs&ofShape | claims
	d.key = batchKey{program: programKey{job: solidJob, primitive: d.key.program.primitive, features: d.needs}}
	return d
}

// bounds holds the pixels of a draw's patches.
func (l *drawList) bounds(d *draw) (pixels image.Rectangle) {
	for _, v := range l.vertices[d.squares.first:][:d.vertices] { // its corners follow its squares
		x, y, reach := int(v.X), int(v.Y), int(v.Side)/2+1
		pixels = pixels.Union(image.Rect(x-reach, y-reach, x+reach+1, y+reach+1))
	}
	return pixels
}
