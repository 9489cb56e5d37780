package diagram

import (
	"image/color"
	"math"
)

// A label never lies on a line, a dot or another label, so it is written after all of those. The grid does not count.

// addLabel writes beside a point: to its right or left, or else above or below it. It tells whether any had room.
func (c *chart) addLabel(at Point, words string, colour color.NRGBA) bool {
	// A slanting line needs more room than an upright one, or it would cut the label's corner.
	const wide, rise = 2 * labelGap, TextSize/2 + labelGap

	for _, try := range []struct {
		offset Point
		align  float64
	}{
		{offset: pt(labelGap, 0), align: alignLeft}, {offset: pt(-labelGap, 0), align: alignRight},
		{offset: pt(wide, 0), align: alignLeft}, {offset: pt(-wide, 0), align: alignRight},
		{offset: pt(0, -rise), align: alignCentre},
		{offset: pt(labelGap, -rise), align: alignLeft}, {offset: pt(-labelGap, -rise), align: alignRight},
		{offset: pt(labelGap, rise), align: alignLeft}, {offset: pt(-labelGap, rise), align: alignRight},
	} {
		if c.write(at.plus(1, try.offset), words, try.align, colour) {
			return true
		}
	}
	return false
}

// addCallout writes as near to a point as there is room, with a thin line to it if that is not beside it.
func (c *chart) addCallout(at Point, words string, colour color.NRGBA) {
	const (
		nearest, farthest, step = 20, 260, 8
		bearings                = 16
		leaderWidth             = 0.7
		leaderGap               = 3 // at each of its ends
	)

	if !c.area.contains(at) || c.addLabel(at, words, colour) {
		return
	}
	for distance := float64(nearest); distance <= farthest; distance += step {
		for i := range bearings {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / bearings)
			way, align := pt(cos, -sin), float64(alignLeft)
			if cos < 0 {
				align = alignRight
			}
			leader := []Point{at.plus(leaderGap, way), at.plus(distance-leaderGap, way)}
			if !c.crossesLabel(leader[0], leader[1]) && c.write(at.plus(distance, way), words, align, colour) {
				c.addStroke(Stroke{Points: leader, Colour: colour, Width: leaderWidth})
				return
			}
		}
	}
}

func (c *chart) crossesLabel(from, to Point) bool {
	for _, label := range c.figure.labels {
		if _, _, crosses := label.clip(from, to.minus(from), segment); crosses {
			return true
		}
	}
	return false
}

// write puts some words with their middle at a point's height, if there is room for them there.
func (c *chart) write(at Point, words string, align float64, colour color.NRGBA) bool {
	width := estimateWidth(words)
	label := box{lo: pt(at.X-align*width, at.Y-TextSize/2), hi: pt(at.X+(1-align)*width, at.Y+TextSize/2)}
	if !c.area.contains(label.lo) || !c.area.contains(label.hi) || !c.figure.room.isFree(label) {
		return false
	}
	c.figure.room.take(label)
	c.figure.labels = append(c.figure.labels, label)
	c.addText(pt(at.X, at.Y+middleToBaseline), words, align, colour)
	return true
}

// addName labels a line through some points, as near to the last as there is room.
func (c *chart) addName(points []Point, words string, colour color.NRGBA) {
	const (
		stride   = TextSize / 2
		farthest = 240 // further back than this, a name would be missed
	)

	end := points[len(points)-1]
	if c.write(pt(end.X, end.Y-TextSize), words, alignCentre, colour) {
		return
	}
	gone := 0.0
	for i := len(points) - 1; i > 0 && gone < farthest; i-- {
		back := points[i-1].minus(points[i])
		length := math.Hypot(back.X, back.Y)
		for along := stride*math.Ceil(gone/stride) - gone; along < min(length, farthest-gone); along += stride {
			if c.addLabel(points[i].plus(along/length, back), words, colour) {
				return
			}
		}
		gone += length
	}
	c.addCallout(end, words, colour)
}
