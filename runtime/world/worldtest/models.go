package worldtest

import (
	"fmt"
	"math"
	"strings"
)

// Cube is an OBJ file of the unit cube.
const Cube = `v 0 0 0
v 1 0 0
v 1 1 0
v 0 1 0
v 0 0 1
v 1 0 1
v 1 1 1
v 0 1 1
f 1 4 3 2
f 5 6 7 8
f 1 2 6 5
f 3 4 8 7
f 2 3 7 6
f 1 5 8 4
`

// Torus is an OBJ file of a smooth torus about the y axis, whose radii are 2 and 1. It has the given numbers of
// quadrilaterals round the axis and round its tube. Its two halves have the materials a and b of torus.mtl.
func Torus(roundAxis, roundTube int) string {
	var text strings.Builder
	text.WriteString("mtllib torus.mtl\ns 1\n")

	for i := range roundAxis {
		for k := range roundTube {
			axisAngle := 2 * math.Pi * float64(i) / float64(roundAxis)
			tubeAngle := 2 * math.Pi * float64(k) / float64(roundTube)
			fromAxis := 2 + math.Cos(tubeAngle)
			x := fromAxis * math.Cos(axisAngle)
			y := math.Sin(tubeAngle)
			z := fromAxis * math.Sin(axisAngle)
			fmt.Fprintf(&text, "v %.7f %.7f %.7f\n", x, y, z)
			// These coordinates have no seam, and stay clear of the picture's edges.
			fmt.Fprintf(&text, "vt %.4f %.4f\n", 0.5+0.4*math.Cos(axisAngle), 0.5+0.4*math.Sin(tubeAngle))
		}
	}

	corner := func(i, k int) string {
		index := (i%roundAxis)*roundTube + k%roundTube + 1
		return fmt.Sprintf("%d/%d", index, index)
	}
	faces := roundAxis * roundTube
	text.WriteString("usemtl a\n")
	for face := range faces {
		if face == faces/2 {
			text.WriteString("usemtl b\n")
		}
		i := face / roundTube
		k := face % roundTube
		fmt.Fprintln(&text, "f", corner(i, k), corner(i, k+1), corner(i+1, k+1), corner(i+1, k))
	}
	return text.String()
}
