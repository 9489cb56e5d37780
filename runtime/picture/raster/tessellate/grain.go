package tessellate

// A Grain says how finely the picture is cut into polygons: to cover a solid, and then for its colours and its shadows.
// One more polygon costs Go the same everywhere, but the work that it spares costs a graphics card far less than it
// costs a software rasteriser. Every size at which a cut pays is given for the Fine grain, and scaled by these methods.
type Grain int

// The grains.
const (
	Fine Grain = iota
	Coarse
)

// Side scales a length in pixels.
func (g Grain) Side(fine int) int {
	const coarseInFine = 6
	if g == Coarse {
		return coarseInFine * fine
	}
	return fine
}

// Area scales a number of pixels, or the work of shading them.
func (g Grain) Area(fine int) int { return g.Side(g.Side(fine)) }
