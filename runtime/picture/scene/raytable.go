package scene

import (
	"math"
	"sort"
	"sync"
	"sync/atomic"

	"slowlight/runtime/physics/spacetime"
)

// A RayTable holds the rays from one height over a hole, one in each row. The rows crowd towards the edge of the
// shadow: first come those inside it, from the edge inwards, and then the others, from the edge outwards. Along a row,
// the ray goes round the hole in equal steps.
type RayTable struct {
	Height float64
	Halves [2]RayTableHalf // inside the shadow, and outside
	// Cells has, for each step: 1/r; the delay, less the straight distance from the eye; and the row's whole sweep.
	Cells   [][4]float32
	Columns int

	// Of the rows outside the shadow: the angle from the hole at the eye, and the angle that is swept round the hole.
	angles, sweeps [RayRowsOutside]float64
}

// A RayTableHalf places each row at the angle Fine·(exp(row·Step) - 1) from the shadow's edge.
type RayTableHalf struct{ Fine, Step float64 }

// The size of a RayTable. One that is only asked where rays end up has a single column.
const (
	RayRowsInside  = 96
	RayRowsOutside = 288
	RayColumns     = 96
)

// lastRayTable serves all the views of a picture, and every frame of an eye that keeps its height.
var lastRayTable atomic.Pointer[RayTable]

// rayTableAt gives the table for a height: with the whole course of each ray, or only with its sweep.
func rayTableAt(height float64, wholeCourse bool) *RayTable {
	const sameHeight = 1e-9 // relatively
	columns := 1
	if wholeCourse {
		columns = RayColumns
	}
	last := lastRayTable.Load()
	if last != nil && math.Abs(last.Height/height-1) < sameHeight && last.Columns == columns {
		return last
	}
	table := newRayTable(height, columns)
	lastRayTable.Store(table)
	return table
}

func newRayTable(height float64, columns int) *RayTable {
	const finestShare = 2e-4 // of the shadow's angle, or of the sky's where that is less
	shadow := spacetime.ShadowAngle(height)
	fine := finestShare * min(shadow, math.Pi-shadow)
	inside := RayTableHalf{Fine: fine, Step: math.Log1p(shadow/fine) / (RayRowsInside - 1)}
	outside := RayTableHalf{Fine: fine, Step: math.Log1p((math.Pi-shadow)/fine) / (RayRowsOutside - 1)}
	table := &RayTable{
		Height:  height,
		Halves:  [2]RayTableHalf{inside, outside},
		Cells:   make([][4]float32, (RayRowsInside+RayRowsOutside)*columns),
		Columns: columns,
	}

	var halves sync.WaitGroup
	halves.Go(func() {
		var course rayCourse
		for row := range RayRowsInside {
			course.integrate(height, shadow, shadow-inside.fromEdge(row))
			course.tabulate(table.row(row))
		}
	})
	halves.Go(func() {
		var course rayCourse
		for row := range RayRowsOutside {
			table.angles[row] = shadow + outside.fromEdge(row)
			course.integrate(height, shadow, table.angles[row])
			course.tabulate(table.row(RayRowsInside + row))
			table.sweeps[row] = course.sweep
		}
	})
	halves.Wait()
	return table
}

func (t *RayTable) row(n int) [][4]float32 { return t.Cells[n*t.Columns:][:t.Columns] }

// fromEdge is a row's angle from the edge of the shadow.
func (h RayTableHalf) fromEdge(row int) float64 {
	const nearest = 0.02 // times Fine: a ray on the edge itself would circle for ever
	return h.Fine * max(math.Expm1(float64(row)*h.Step), nearest)
}

// angleOfSweep finds the ray that escapes after going round the hole by some sweep: its angle from the hole at the
// eye, and how fast that changes with the sweep.
func (t *RayTable) angleOfSweep(sweep float64) (angle, anglePerSweep float64) {
	row := sort.Search(RayRowsOutside, func(i int) bool { return t.sweeps[i] < sweep })
	row = min(max(row, 1), RayRowsOutside-1)
	anglePerSweep = (t.angles[row] - t.angles[row-1]) / (t.sweeps[row] - t.sweeps[row-1])
	return t.angles[row] + anglePerSweep*(sweep-t.sweeps[row]), anglePerSweep
}

// A rayCourse is one ray, integrated back from the eye until it escapes or falls in.
type rayCourse struct {
	light spacetime.MotionConstants
	steps []rayCourseStep // the first is at the eye
	sweep float64         // the whole angle by which it goes round the hole
}

type rayCourseStep struct {
	spacetime.PlanarState
	delay float64
}

// integrate follows the ray that leaves a height at an angle from the hole, whose shadow has some half-angle there.
func (c *rayCourse) integrate(height, shadow, angle float64) {
	const (
		mostSteps     = 2000
		fallenIn      = 0.05 // a height, far inside the circle from which light can no longer turn back
		leastOffHole  = 1e-6 // of the shadow's angle: a ray along the axis sweeps none, and has no columns
		leastOffAbove = 1e-7 // radians, for the same reason
	)
	angle = min(max(angle, leastOffHole*shadow), math.Pi-leastOffAbove)
	light, at := spacetime.StartRay(height, angle)
	c.light = light
	c.steps = append(c.steps[:0], rayCourseStep{PlanarState: at})

	delay := 0.0
	for {
		step := rayStep * (1 + at.Height)
		at = light.Step(at, step)
		delay += step
		c.steps = append(c.steps, rayCourseStep{PlanarState: at, delay: delay})

		if (at.Height < min(fallenIn, height/2) && at.Radial < 0) || len(c.steps) > mostSteps {
			c.sweep = at.Phi
			return
		}
		if sweep, escapes := light.EscapeAngle(at); escapes {
			c.sweep = sweep
			return
		}
	}
}

// tabulate fills a row with the course at equal steps round the hole.
func (c *rayCourse) tabulate(cells [][4]float32) {
	last := len(c.steps) - 1
	n := 0
	for column := range cells {
		phi := c.sweep * float64(column) / (RayColumns - 1)
		for n < last && c.steps[n+1].Phi < phi {
			n++
		}
		before, after := &c.steps[n], &c.steps[min(n+1, last)]

		inverseRadius := math.Sin(c.sweep-phi) / c.light.AngularMomentum // after the last step it is straight
		lag := c.lag(before)
		if span := after.Phi - before.Phi; span > 0 {
			share := (phi - before.Phi) / span
			inverseRadius = c.inverseRadiusBetween(before, after, share)
			lag += share * (c.lag(after) - lag)
		}
		cells[column] = [4]float32{float32(inverseRadius), float32(lag), float32(c.sweep)}
	}
}

// lag is how much a step's delay exceeds its straight distance from the eye. Unlike the delay, it changes slowly.
func (c *rayCourse) lag(step *rayCourseStep) float64 {
	eye := 1 + c.steps[0].Height
	r := 1 + step.Height
	sinHalf := math.Sin(step.Phi / 2)
	return step.delay - math.Sqrt((r-eye)*(r-eye)+4*r*eye*sinHalf*sinHalf)
}

// inverseRadiusBetween is 1/r at a share of the angle between two steps, by Hermite's cubic.
func (c *rayCourse) inverseRadiusBetween(before, after *rayCourseStep, x float64) float64 {
	span := after.Phi - before.Phi
	first := 1 / (1 + before.Height)
	last := 1 / (1 + after.Height)
	firstSlope := -before.Radial / c.light.AngularMomentum
	lastSlope := -after.Radial / c.light.AngularMomentum
	bulge := (1-x)*(span*firstSlope-last+first) - x*(span*lastSlope-last+first)
	return first + x*(last-first) + x*(1-x)*bulge
}
