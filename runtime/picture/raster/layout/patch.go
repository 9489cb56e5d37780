package layout

// A Vertex is a corner of a screen polygon, or the centre of a square. It is the one attribute of patch.vert.
type Vertex struct {
	X, Y  float32 // in pixels, from the top left of the target
	Side  float32 // of a square, in pixels
	Patch Int     // the address of its Patch
}

// A Patch heads the records of one screen polygon or square. They follow in this order:
//
//	Patch
//	Star, for a star; or else Image, and its colours in one of three forms:
//		ColourLine
//		CurveRange and Curves; and more Curves for a second spectrum
//		ColourRows; and ColourBands if those do not hold all of the light
//
// It finds other records, which it may share with other patches, by their offsets from its own address. So lists can
// be joined without changing them.
type Patch struct {
	Features     Features
	Primitive    Int // a shape.Primitive
	ColourMethod Int

	Lamps      Int // the offset of a LampList
	Path       Int // of a TimeSlice, or of LensedRays
	MoreCurves Int // of PictureCurves; or of the paint's Curves in sunlight, and then the ink's
	Surface    Int // of a Surface
}

// Features is a set of bits, FeatureBits in each number, that say which steps of a shader are needed.
type Features = [2]Int

// FeatureBits is how many bits an Int holds.
const FeatureBits = 24

// NewFeatures packs a set of bits.
func NewFeatures(bits uint64) Features {
	return Features{Int(int32(bits % MaxInt)), Int(int32(bits / MaxInt))}
}

// An Image is one solid as the picture's rays meet it, or the sky.
type Image struct {
	Pose   Pose
	Shade  Shade
	Extent Extent
}

// A Pose takes a pixel's ray (x, y, 1, excess) into a solid's unit space: there its direction is the sum of these
// columns, each times its component. Their w gives the rate of the solid's clock along the ray in the same way.
type Pose struct {
	X, Y, One, Excess Vec4
	// Start is where the picture's middle ray is at Depth, which is near the solid. Rays that start at that depth lose
	// no digits to a solid that is far away.
	Start Vec3
	Depth float32
}

// A Shade shows form without a lamp: a surface is as bright as Mean + Swing·normal.
type Shade struct {
	Swing Vec3
	Mean  float32
}

// An Extent is a solid's size, in units of its largest half extent.
type Extent struct {
	HalfSize Vec3
	Cells    float32 // of its pattern, in one unit
}

// A Star is a point of light in the sky.
type Star struct {
	Place  Vec2 // in pixels, from the top left of the target
	_      Vec2
	Colour Vec3 // of a pixel that got all of its light
	_      float32
	Sky    Vec3 // the colour behind it
	_      float32
}

// A Surface is what a solid with markings or with a mesh needs besides its Image.
type Surface struct {
	Pattern       Int     // a surface.Pattern
	StencilAspect float32 // its width over its height if it keeps that, and 0 if it fills the face
	PictureSize   [2]Int
	Model         Model
	_             float32
}

// A Model is the place of a solid's mesh in the list of meshes.
type Model struct {
	Start, Faces Int
	HasCells     Int // 1 if each face has its own part of the picture
}

// A TimeSlice bounds an image in time. Between two cuts the pose changes steadily from the Image's to Last. If the
// solid's light does not come along the rays, a BentLight follows.
type TimeSlice struct {
	Last Pose
	Cuts Cuts

	EyeInside Int     // 1 if the eye is in the solid
	Reach     float32 // the radius that holds the solid as it sways, in the Extent's units

	LastSwing  Vec3 // of the last pose's Shade
	_          float32
	LastMotion Vec3 // the last pose's γβ through the world
	_          float32
	// The surface at p, in the Extent's units, moves through the body's rest frame at
	// (Drift + Spin × p)/(1 + Acceleration·p).
	Drift        Vec3
	_            float32
	Spin         Vec3
	_            float32
	Acceleration Vec3
	_            float32
}

// Cuts are linear along a ray, as a Pose is, and keep its points at which they are not negative. Each x is the first
// cut's, and each y the last's.
type Cuts struct {
	X, Y, One, Excess, Start Vec2
}

// BentLight takes a pixel's ray to the direction of its light along a solid's axes, at each end of a time slice.
type BentLight struct {
	First, Last Mat4 // the columns for the ray's x, y, 1 and excess
}

// Cones keep the points of a ray that are inside one light cone and outside another. They follow a TimeSlice and its
// BentLight. Their events are in the body's rest frame, in the Extent's units, with time as w.
type Cones struct {
	X, Y, One, Excess Vec4 // the ray's direction, as in a Pose
	// Where the picture's middle ray is at the pose's Depth, from the apex of each cone.
	FromStart, FromEnd Vec4
	HasStart, HasEnd   Int
	IsNearSide         Int // 1 to keep only what lies before the end's cone, and 0 to keep all the rest
	_                  float32
}
