package model

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/model/modeltest"
)

const (
	squareCorners = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
	squareOfA     = "mtllib a.mtl\n" + squareCorners + "usemtl a\nf 1/1 2/2 3/3 4/4\n"
	// halvesOfAAndB has the material a at the lower right, and b at the upper left.
	halvesOfAAndB = "mtllib a.mtl\n" + squareCorners + "usemtl a\nf 1/1 2/2 3/3\nusemtl b\nf 1/1 3/3 4/4\n"
	// bBehindA is a square of a, with a triangle of b behind its middle.
	bBehindA = squareOfA + "v -0.5 -0.5 -1\nv 0.5 -0.5 -1\nv 0 0.5 -1\nusemtl b\nf 5 6 7\n"
)

func paintedSquare(t *testing.T, statements, picture string) *Model {
	t.Helper()
	return testFolder{"a.obj": squareOfA, "a.mtl": "newmtl a\n" + statements, "a.png": picture}.read(t, "a.obj")
}

func TestOBJAndMTLFilesReadAlikeHoweverTheyAreSaved(t *testing.T) {
	const library = "newmtl a\nKd 1 0 0\nnewmtl b\nmap_Kd -clamp on -o 0 0 a.png\n"

	for objWay, saveOBJ := range asSaved {
		for mtlWay, saveMTL := range asSaved {
			t.Run(objWay+" with "+mtlWay, func(t *testing.T) {
				folder := testFolder{
					"a.obj": saveOBJ(halvesOfAAndB), "a.mtl": saveMTL(library), "a.png": modeltest.PNG(1, blue),
				}
				m := folder.read(t, "a.obj")
				wantColour(t, m, 0.5, -0.5, red)
				wantColour(t, m, -0.5, 0.5, blue)
			})
		}
	}
}

func TestMaterialsWhoseNamesAreNearlyAlikeStayApart(t *testing.T) {
	for _, names := range [][2]string{{"Material #25", "Material #26"}, {"hull", "Hull"}, {"#f00", "#00f"}} {
		rename := strings.NewReplacer("mtl a\n", "mtl "+names[0]+"\n", "mtl b\n", "mtl "+names[1]+"\n").Replace
		library := rename("newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\nnewmtl unused\nmap_Kd gone.png")
		m := testFolder{"a.obj": rename(halvesOfAAndB), "a.mtl": library}.read(t, "a.obj")
		wantColour(t, m, 0.5, -0.5, red)
		wantColour(t, m, -0.5, 0.5, blue)
	}
}

func TestAPictureIsFoundAsExportersNameIt(t *testing.T) {
	for written, file := range map[string]string{
		"Hull.PNG":                        "m/hull.png",
		`Maps\HULL.png`:                   "m/maps/Hull.png",
		`C:\Users\x\my map.png`:           "m/my map.png",
		`"D:\\work\\skins\\hull.png"`:     "m/Skins/hull.png",
		"/home/x/hull.png":                "m/textures/hull.png",
		"file:///C:/x/my%20map.png":       "m/my map.png",
		"../../../elsewhere/hull.png":     "m/hull.png",
		"../shared/hull.png":              "shared/hull.png",
		"hull.png":                        "Textures/hull.png",
		"fus\xe9e.png":                    "m/fusée.png",
		"fuse\u0301e.png":                 "m/fusée.png",
		"-bm 1 -mm 0 1 2 wings #3.png":    "m/2 wings #3.png",
		"hull.png -blendu off -s 1 1 1.0": "m/hull.png",
	} {
		t.Run(written, func(t *testing.T) {
			folder := testFolder{
				"m/a.obj": squareOfA, "m/A.MTL": "newmtl a\nmap_Kd " + written, file: modeltest.Quarters,
			}
			m := folder.read(t, "m/a.obj")
			wantQuarters(t, m, red, green, blue, plainWhite)
			if len(m.Files) != 3 || !slices.Contains(m.Files, file) || !slices.Contains(m.Files, "m/A.MTL") {
				t.Errorf("its files are %v", m.Files)
			}
		})
	}
}

func TestTheOptionsOfAPictureMoveScaleAndClampIt(t *testing.T) {
	for options, want := range map[string][]color.NRGBA{
		"":                      {red, green, blue, plainWhite},
		"-o 0.5":                {green, red, plainWhite, blue},
		"-o 0 -.5 0":            {blue, plainWhite, red, green},
		"-s 0.5 5e-1 1":         {blue, blue, blue, blue},
		"-S -1":                 {green, red, plainWhite, blue},
		"-s 3 1 1":              {green, red, plainWhite, blue},
		"-s 3 1 1 -clamp on":    {green, green, plainWhite, plainWhite},
		"-s .5 .5 -o 0.5 0.5 0": {green, green, green, green},
	} {
		t.Run(options, func(t *testing.T) {
			wantQuarters(t, paintedSquare(t, "map_Kd "+options+" a.png", modeltest.Quarters), want...)
		})
	}
}

func TestATransparentPictureShowsItsMaterialsColour(t *testing.T) {
	picture := modeltest.PNG(2, green, nothing)
	wantQuarters(t, paintedSquare(t, "map_Kd a.png\nKd 1 0 0", picture), green, red)
	wantQuarters(t, paintedSquare(t, "map_Kd a.png", picture), green, levelsColour)
}

// A linear 0.2 is 124 in sRGB, and an sRGB 0.2 is 51.
func TestColoursAreLinearUnlessTheirProgramWritesThoseOfItsScreen(t *testing.T) {
	wantColour(t, paintedSquare(t, "Kd 1 0.2 0", ""), 0, 0, color.NRGBA{R: 255, G: 124, A: 255})

	orange := color.NRGBA{R: 255, G: 51, A: 255}
	for _, header := range []string{"# Color definition for Tinkercad Obj File 2015", "# Exported from SketchUp"} {
		folder := testFolder{"a.obj": squareOfA, "a.mtl": header + "\n\nnewmtl a\nKd 1 0.2 0\nd 1\nillum 0.0"}
		wantColour(t, folder.read(t, "a.obj"), 0, 0, orange)
	}

	name := fmt.Sprint("mtl color_", 0xff3300)
	folder := testFolder{"a.obj": strings.Replace(squareOfA, "mtl a", name, 1), "a.mtl": "new" + name + "\nKd 1 0.2 0"}
	wantColour(t, folder.read(t, "a.obj"), 0, 0, orange)
}

func TestVertexColoursAreReadAsProgramsWriteThem(t *testing.T) {
	orange := color.NRGBA{R: 255, G: 51, A: 255}
	coloured := func(colour string) string { return strings.ReplaceAll(squareOfA, " 0\nv", " 0 "+colour+"\nv") }
	for name, tc := range map[string]struct {
		obj, mtl string
		want     color.NRGBA
	}{
		"to 1":             {obj: coloured("1 0.2 0"), want: orange},
		"to 255":           {obj: coloured("255 51 0"), want: orange},
		"with alpha":       {obj: coloured("1 0.2 0 1"), want: orange},
		"ZBrush":           {obj: squareOfA + "#MRGB ffff3300ffff3300\n#MRGB ffff3300ffff3300\n", want: orange},
		"a weight":         {obj: coloured("1"), want: levelsColour},
		"over a colour":    {obj: coloured("1 0.2 0"), mtl: "Kd 0.8 0.8 0.8", want: orange},
		"under a picture":  {obj: coloured("1 0.2 0"), mtl: "map_Kd a.png", want: blue},
		"a grey for none":  {obj: coloured("0.75 0.75 0.75"), mtl: "Kd 1 0 0", want: red},
		"a grey by itself": {obj: coloured("0.2 0.2 0.2"), want: color.NRGBA{R: 51, G: 51, B: 51, A: 255}},
	} {
		t.Run(name, func(t *testing.T) {
			obj := strings.Replace(tc.obj, "vt 0 0 ", "vt 0 0\n# ", 1)
			folder := testFolder{"a.obj": obj, "a.mtl": "newmtl a\n" + tc.mtl, "a.png": modeltest.PNG(1, blue)}
			wantColour(t, folder.read(t, "a.obj"), 0.3, -0.6, tc.want)
		})
	}
}

// Half of a linear 1 is 188 in sRGB. The mesh turns one of these two inside out.
func TestVertexColoursBlendAsLightDoes(t *testing.T) {
	const corners = "v -1 -1 1 1 0 0\nv 1 -1 1 0 1 0\nv -1 1 1 0 0 1\nv 0 0 -1\nv 0.1 0 -1\nv 0 0.1 -1\nf 4 5 6\n"
	for _, face := range []string{"f 1 2 3", "f 3 2 1"} {
		m := testFolder{"a.obj": corners + face}.read(t, "a.obj")
		wantColour(t, m, 0, -1, color.NRGBA{R: 188, G: 188, A: 255})
		wantColour(t, m, -1, 0, color.NRGBA{R: 188, B: 188, A: 255})
	}
}

func TestWhatCannotBeReadCostsOneMaterialAndAWarning(t *testing.T) {
	for want, tc := range map[string]struct {
		library string
		colour  color.NRGBA
	}{
		`a.mtl:5: "gone.png" is missing`: {library: "newmtl a\nKd 1 0 0\nmap_Kd gone.png", colour: red},
		`a.mtl:5: "a.tga"`:               {library: "newmtl a\nKd 1 0 0\nmap_Kd a.tga", colour: red},
		`a.mtl:4: "lost.png"`:            {library: "newmtl a\nmap_Kd C:/lost.png", colour: levelsColour},
		`a.mtl:4: "spectral"`:            {library: "newmtl a\nKd spectral a.rfl", colour: levelsColour},
	} {
		folder := testFolder{"a.obj": halvesOfAAndB, "a.mtl": "newmtl b\nKd 0 0 1\n" + tc.library, "a.tga": "\x00"}
		m, err := Read(folder, "a.obj")
		wantWarning(t, m, err, want)
		wantColour(t, m, 0.5, -0.5, tc.colour)
		wantColour(t, m, -0.5, 0.5, blue)
	}

	m, err := Read(testFolder{"a.obj": "mtllib b.mtl\n" + halvesOfAAndB, "b.mtl": "newmtl b\nKd 0 0 1"}, "a.obj")
	wantWarning(t, m, err, `"a.mtl" is missing`)
	wantColour(t, m, 0.5, -0.5, levelsColour)
	wantColour(t, m, -0.5, 0.5, blue)
}

func TestGlassIsLeftOutAndSolidPartsAreNot(t *testing.T) {
	black := color.NRGBA{A: 255}
	for statements, want := range map[string]color.NRGBA{
		"Kd 0 0 0\nd 0.05":        red,
		"Kd 0 0 1\nd -halo 0.5":   red,
		"Kd 0 0 1\nTr 0.9":        red,
		"Kd 0 0 0\nd 0.7":         red,
		"Kd 0 0 1\nd 0.7":         blue,
		"Kd 0 0 1\nd 0":           blue,
		"Kd 0 0 1\nTr 1":          blue,
		"Kd 0 0 1\nd 1\nTr 0.999": blue,
		"Kd 0 0 0\nd 1":           black,
	} {
		t.Run(statements, func(t *testing.T) {
			m := testFolder{"a.obj": bBehindA, "a.mtl": "newmtl b\nKd 1 0 0\nnewmtl a\n" + statements}.read(t, "a.obj")
			wantColour(t, m, 0, 0, want)
			if m.Mesh.Size != spacetime.V(1, 1, 0.5) || len(m.WholeMesh().Faces) != 3 {
				t.Errorf("its size is %v, and it has %d faces in all", m.Mesh.Size, len(m.WholeMesh().Faces))
			}
		})
	}

	wantColour(t, paintedSquare(t, "Kd 0 0 1\nd 0.1", ""), 0, 0, blue)
	wantColour(t, paintedSquare(t, "Kd 0 0 0\nd 0.1", ""), 0, 0, levelsColour)
}

func TestEachSideOfAFaceShowsItsOwnMaterial(t *testing.T) {
	const library = "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1"

	folder := testFolder{"a.obj": squareOfA + "usemtl b\nf 2 1 4 3\n", "a.mtl": library}
	m := folder.read(t, "a.obj")
	for _, x := range []float64{-0.9, -0.3, 0.1, 0.8} {
		wantColour(t, m, x, 0.2, red)
		if got := seenAlong(m, spacetime.V(x, 0.2, -2), spacetime.V(0, 0, 1)); got != blue {
			t.Errorf("from behind it is %v", got)
		}
	}
}

// By symmetry, the normal at each corner of an octahedron points from its middle.
func TestFacesThatAreListedBothWaysRoundAreShadedSmoothly(t *testing.T) {
	const corners = "v 1 0 0\nv 0 1 0\nv 0 0 1\nv -1 0 0\nv 0 -1 0\nv 0 0 -1\ns 1\n"
	var fronts, backs, pairs string
	for _, face := range [][3]int{
		{1, 2, 3}, {2, 4, 3}, {4, 5, 3}, {5, 1, 3}, {2, 1, 6}, {4, 2, 6}, {5, 4, 6}, {1, 5, 6},
	} {
		front, back := fmt.Sprintln("f", face[0], face[1], face[2]), fmt.Sprintln("f", face[1], face[0], face[2])
		fronts += front
		backs += back
		pairs += back + front
	}

	for _, faces := range []string{fronts, fronts + backs, pairs, fronts + "usemtl other\n" + backs} {
		for _, face := range (testFolder{"a.obj": corners + faces}).read(t, "a.obj").Mesh.Faces {
			for _, c := range face.Corners {
				cosine := shape.FromFloat32(c.Normal).Unit().Dot(shape.FromFloat32(c.Place).Unit())
				if math.Abs(cosine) < 0.9999 {
					t.Fatalf("the corner at %v has the normal %v, in\n%s", c.Place, c.Normal, faces)
				}
			}
		}
	}
}
