package shape

import "math"

// Outline appends to into the normals n of planes through eye, such that every direction d in which the
// primitive lies has n·d ≥ 0. All is in unit space. From inside there are none.
func (p Primitive) Outline(eye Vec3, into []Vec3) []Vec3 {
	switch p {
	case Box, Model:
		return boxOutline(eye, Vec3{X: 1}, Vec3{Z: 1}, into)
	case Sphere:
		return sphereOutline(eye, into)
	case Plate:
		side := math.Copysign(1, eye.Z)
		height := math.Abs(eye.Z)
		return append(into,
			Vec3{X: -height, Z: side * (eye.X - 1)}, Vec3{X: height, Z: -side * (eye.X + 1)},
			Vec3{Y: -height, Z: side * (eye.Y - 1)}, Vec3{Y: height, Z: -side * (eye.Y + 1)})
	}
	// A round shape fits a box that faces the eye.
	round := math.Sqrt(eye.X*eye.X + eye.Z*eye.Z)
	out, side := Vec3{X: 1}, Vec3{Z: 1}
	if round > 0 {
		out, side = Vec3{X: eye.X / round, Z: eye.Z / round}, Vec3{X: -eye.Z / round, Z: eye.X / round}
	}
	cos, rise := 1/round, 0.0 // where the flank turns away from the eye, and how its normal leans
	if p == Cone {
		cos, rise = (1-eye.Y)/(2*round), 0.5
	}
	if !(math.Abs(cos) < 1) {
		return boxOutline(Vec3{X: round, Y: eye.Y}, out, side, into)
	}
	flank := out.Scale(-cos).Add(Vec3{Y: -rise})
	sin := math.Sqrt(1 - cos*cos)
	into = append(into, flank.Plus(sin, side), flank.Plus(-sin, side))
	return squareOutline(round, eye.Y, out, Vec3{Y: 1}, into)
}

// Extent is the least and the most of v·p over the primitive's points p.
func (p Primitive) Extent(v Vec3) (least, most float64) {
	switch p {
	case Box, Model:
		most = math.Abs(v.X) + math.Abs(v.Y) + math.Abs(v.Z)
	case Sphere:
		most = v.Len()
	case Cylinder:
		most = math.Sqrt(v.X*v.X+v.Z*v.Z) + math.Abs(v.Y)
	case Cone: // the tip, or the rim: (a + b ± |a - b|)/2 takes no branch
		rim := math.Sqrt(v.X*v.X + v.Z*v.Z)
		return (-rim - math.Abs(2*v.Y+rim)) / 2, (rim + math.Abs(2*v.Y-rim)) / 2
	default:
		most = math.Abs(v.X) + math.Abs(v.Y)
	}
	return -most, most
}

// boxOutline takes the eye's components along x, y and z.
func boxOutline(eye, x, z Vec3, into []Vec3) []Vec3 {
	y := Vec3{Y: 1}
	into = squareOutline(eye.X, eye.Y, x, y, into)
	into = squareOutline(eye.Y, eye.Z, y, z, into)
	return squareOutline(eye.Z, eye.X, z, x, into)
}

// squareOutline appends the two tangents from (a, b) to the square |a|, |b| ≤ 1 in the plane of two axes.
func squareOutline(a, b float64, aAxis, bAxis Vec3, into []Vec3) []Vec3 {
	for _, corner := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		beyondA, beyondB := a*corner[0]-1, b*corner[1]-1
		if (beyondA > 0) != (beyondB > 0) { // one of the corner's sides faces the eye
			into = append(into, aAxis.Scale(-corner[0]*math.Abs(beyondB)).Plus(-corner[1]*math.Abs(beyondA), bAxis))
		}
	}
	return into
}

func sphereOutline(eye Vec3, into []Vec3) []Vec3 {
	distance := eye.Len()
	if distance <= 1 {
		return into
	}
	in := eye.Scale(-1 / (distance * distance))
	u := eye.Perpendicular().Scale(math.Sqrt(1 - 1/(distance*distance)))
	v := eye.Cross(u).Scale(1 / distance)
	const h = math.Sqrt2 / 2
	for _, k := range [4][2]float64{{1, 0}, {h, h}, {0, 1}, {-h, h}} {
		across := u.Scale(k[0]).Plus(k[1], v)
		into = append(into, in.Add(across), in.Sub(across))
	}
	return into
}
