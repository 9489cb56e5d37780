package scene

import "math"

// A Outline is the outline of a ball that moves steadily. At any speed that is a circle on the sky: the same as that
// of a ball of the same radius at rest in the camera, at Centre.
type Outline struct {
	Centre Vec3
	Radius float64
	Around bool // it covers more than half the sky
}

// disc takes the ball's offset from the eye at the eye's world time, and its four-velocity.
func (o *Optics) disc(offset Vec3, u Vec4, radius float64) (d Outline) {
	d.set(o, offset, u, radius)
	return d
}

func (d *Outline) set(o *Optics, offset Vec3, u Vec4, radius float64) {
	if o.Off&Contraction != 0 && o.Delayed() {
		radius *= u.T // its world shape, stretched in its own frame
	}
	// From the eye to the centre, simultaneous in a frame; then back in that frame's time by the length of a tangent.
	along := offset.Dot(u.S)
	frame, square := u, offset.Dot(offset)+along*along
	if !o.Delayed() {
		along = offset.Dot(o.Instant.S) / u.Dot(o.Instant)
		towards := Vec4{S: offset}.Plus(along, u)
		frame, square = o.Instant, -towards.Dot(towards)
	}
	if square -= radius * radius; !(square > 0) {
		*d = Outline{Around: true}
		return
	}
	back := -math.Sqrt(square)
	t, s := along*u.T+back*frame.T, offset.Plus(along, u.S).Plus(back, frame.S)
	d.Centre, d.Radius, d.Around = o.camera(t, s), radius, t*o.time.T >= s.Dot(o.time.S)
}

// A PixelBox is the pixels whose samples may hit something, ends included.
type PixelBox struct{ Left, Top, Right, Bottom int }

// Side is that of the smallest square that holds the box.
func (b PixelBox) Side() int { return max(b.Right-b.Left, b.Bottom-b.Top) + 1 }

// Pixels is the disc's radius in pixels, roughly; infinite if it is beside or round the eye.
func (o *Optics) Pixels(d Outline) float64 {
	if d.Around || d.Centre.Z <= d.Radius {
		return math.Inf(1)
	}
	return o.Focal * d.Radius * d.Centre.Len() / (d.Centre.Z * d.Centre.Z)
}

// Box bounds the disc. It fails if the disc covers no sample of the picture.
func (o *Optics) Box(d Outline) (PixelBox, bool) {
	whole := PixelBox{0, 0, o.Width - 1, o.Height - 1}
	if d.Around {
		return whole, true
	}
	c, r := d.Centre, d.Radius
	if o.beside(&d) {
		return whole, false
	}
	var b PixelBox
	b.Left, b.Right = o.edges(c.X, c.Z, r, o.middleX, o.Width)
	b.Top, b.Bottom = o.edges(-c.Y, c.Z, r, o.middleY, o.Height)
	return b, b.Left <= b.Right && b.Top <= b.Bottom
}

// beside is a quick test that is true of most discs outside the picture, and of none inside.
func (o *Optics) beside(d *Outline) bool {
	if d.Around {
		return false
	}
	outX := math.Abs(d.Centre.X)*o.cosX - d.Centre.Z*o.sinX - d.Radius
	outY := math.Abs(d.Centre.Y)*o.cosY - d.Centre.Z*o.sinY - d.Radius
	return outX+outY+math.Abs(outX-outY) > 0 // the larger of the two, with no branch to guess wrong
}

// edges is the pixels between the two tangents from the eye to a circle in one plane.
func (o *Optics) edges(across, forward, r, middle float64, size int) (first, last int) {
	const slack = 0.02 // pixels: the shader rounds differently
	lo, hi := 0.0, float64(size-1)
	if square := across*across + forward*forward - r*r; square > 0 {
		tangent := math.Sqrt(square)
		ahead, behind := forward*tangent+across*r, forward*tangent-across*r
		if ahead <= 0 && behind <= 0 {
			return 0, -1
		}
		if x := middle - 0.5 - slack + o.Focal*(across*tangent-forward*r)/ahead; ahead > 0 && x > lo {
			lo = lesser(math.Ceil(x), hi+1)
		}
		if x := middle - 0.5 + slack + o.Focal*(across*tangent+forward*r)/behind; behind > 0 && x < hi {
			hi = greater(math.Floor(x), -1)
		}
	}
	return int(lo), int(hi)
}

// shrink fits a small image's box to its solid, from the ball that holds it. It fails if no sample is left.
//
// But for the curvature of Bow, a point of unit space is seen at slopes that are ratios of linear functions of it.
func (o *Optics) shrink(im *Image, middle Ray) bool {
	lean := 1 / (1 + middle.Excess)
	x, y, along := im.X.Plus(middle.X*lean, im.Excess), im.Y.Plus(middle.Y*lean, im.Excess), im.Along(middle)
	deep := x.Cross(y)
	scale := 1 / deep.Dot(along)
	deep = deep.Scale(scale)
	nearest, farthest := im.Solid.Primitive.Extent(deep)
	depth := -deep.Dot(im.Eye)
	if !(depth+nearest > depth/2) {
		return true
	}
	nearest, farthest = o.Focal/(depth+nearest), o.Focal/(depth+farthest)
	b := &im.Box
	halfX, halfY := float64(b.Right-b.Left)/2, float64(b.Bottom-b.Top)/2
	sag, swell := (halfX*halfX+halfY*halfY)/(2*o.Focal), math.Abs(deep.Dot(im.Excess))*(halfX+halfY)/o.Focal
	fit := func(across Vec3, half float64, first, last *int) {
		least, most := im.Solid.Primitive.Extent(across)
		centre, pad := -across.Dot(im.Eye), 0.02+sag*(math.Abs(across.Dot(im.Excess))+swell)
		least, most = least+centre, most+centre
		lo, hi := lesser(least*nearest, least*farthest)-pad+half, greater(most*nearest, most*farthest)+pad+half
		*first, *last = *first+int(math.Ceil(greater(lo, 0))), *first+int(math.Floor(lesser(hi, 2*half)))
	}
	fit(y.Cross(along).Scale(scale), halfX, &b.Left, &b.Right)
	fit(x.Cross(along).Scale(scale), halfY, &b.Top, &b.Bottom) // pixels count downwards
	return b.Left <= b.Right && b.Top <= b.Bottom
}
