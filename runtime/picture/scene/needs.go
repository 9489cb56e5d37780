package scene

// Needs says what the shader of a lit patch must be able to do. Without a GPU, it pays for all that it can.
type Needs uint16

const (
	Suns Needs = 1 << iota
	Points
	ManyLamps
	Knots    // a lamp changes, or does not move steadily
	Loose    // the pose does not give a pixel's event
	Spectral // the light is not daylight where it falls
	Tinted   // a lamp is not a black body
	Casters
	CutCasters
	MeshCasters
	OneSun   // nothing but a sun that never changes, so that each record's place in the list is known
	SunCurve // that sun's light is not daylight, and its colour comes as a curve of its own
	// NearCaster times a number is for so many casters, up to MostNear, that are tested with no loop. Casters is then for the rest.
	NearCaster
)

// Quick is the needs that cost a pixel little.
const Quick = Suns | Casters | OneSun | SunCurve | 7*NearCaster

// MostNear is limited by the room among the varyings.
const MostNear = 4

// NeedNames is in the order of the bits.
var NeedNames = []string{"SUNS", "POINTS", "MANY_LAMPS", "KNOTS", "LOOSE", "SPECTRAL", "TINTED", "CASTERS", "CUT_CASTERS", "MESH_CASTERS",
	"ONE_SUN", "SUN_CURVE"}
