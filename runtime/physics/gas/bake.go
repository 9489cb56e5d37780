package gas

import "sync"

// The number of cells of a baked flow.
const (
	BakedRadial = 64  // outwards from the z axis
	BakedAxial  = 128 // along it
	BakedTimes  = 24  // in one period
)

// cellSamples are the points of a cell that are averaged, as shares of it. No two are in the same quarter of any axis.
var cellSamples = [...]struct{ radial, axial, time float64 }{
	{radial: 0.125, axial: 0.375, time: 0.625},
	{radial: 0.375, axial: 0.875, time: 0.125},
	{radial: 0.625, axial: 0.625, time: 0.875},
	{radial: 0.875, axial: 0.125, time: 0.375},
}

// Bake is the mean of Glow in each cell, by time, then along the axis, and then outwards. A cell has two spectral
// lines, one for the red half of the hues and one for the blue, since a single mean wavelength would make fine red and
// blue threads green. Each line is its wavelength times its radiance, and then its radiance.
func (f Flow) Bake() [][4]float32 {
	cells := make([][4]float32, BakedTimes*BakedAxial*BakedRadial)
	var workers sync.WaitGroup
	for time := range BakedTimes {
		workers.Go(func() {
			for axial := range BakedAxial {
				for radial := range BakedRadial {
					cells[(time*BakedAxial+axial)*BakedRadial+radial] = f.bakeCell(radial, axial, time)
				}
			}
		})
	}
	workers.Wait()
	return cells
}

func (f Flow) bakeCell(radial, axial, time int) (cell [4]float32) {
	const samples = float32(len(cellSamples))

	for _, sample := range cellSamples {
		inUnitBall := Vec3{
			X: (float64(radial) + sample.radial) / BakedRadial,
			Z: 2*(float64(axial)+sample.axial)/BakedAxial - 1,
		}
		if inUnitBall.Dot(inUnitBall) >= 1 {
			continue
		}

		nm, radiance := f.Glow(inUnitBall.Scale(Extent), (float64(time)+sample.time)/BakedTimes)
		line := cell[:2]
		if nm < (reddest+bluest)/2 {
			line = cell[2:]
		}
		line[0] += float32(nm*radiance) / samples
		line[1] += float32(radiance) / samples
	}
	return cell
}
