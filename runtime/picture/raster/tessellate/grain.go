package tessellate

// A Grain says how finely the picture is cut into polygons: to cover a solid, and then for its colours and its shadows.
// One more polygon costs Go the same everywhere, but the work that it spares costs a graphics card far less than it
// costs a software rasteriser. Every size at which a cut pays is given for the Fine grain, and scaled by these methods.
type Grain int

// Each grain is the number of times that it doubles a side.
const (
	Fine   Grain = 0
	Coarse Grain = 2
)

// Side scales a length in pixels.
func (g Grain) Side(fine int) int { return fine << g }

// Area scales a number of pixels, or the work of shading them.
func (g Grain) Area(fine int) int { return g.Side(g.Side(fine)) }
