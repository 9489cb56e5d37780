package model

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"slowlight/runtime/physics/spacetime"
)

type files map[string]string

func (f files) Read(name string) ([]byte, error) {
	if text, ok := f[name]; ok {
		return []byte(text), nil
	}
	return nil, fmt.Errorf("%q is missing", name)
}

func (f files) Picture(name string) (*image.RGBA, error) {
	_, err := f.Read(name)
	return &image.RGBA{Pix: []byte{0, 0, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}, err
}

// area is in units of the model's largest extent.
func area(m *Model) (sum float64) {
	h := m.Mesh.Size.Scale(0.5)
	for i := range m.Mesh.Faces {
		sum += m.Mesh.Faces[i].Across().Mul(spacetime.V(h.Y*h.Z, h.Z*h.X, h.X*h.Y)).Len() / 2
	}
	return sum
}

// ell is three quarters of a square. A fan from its first corner would cover more.
const ell = "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n"

func binarySTL(header string, corners ...float32) string {
	data := binary.LittleEndian.AppendUint32([]byte(fmt.Sprintf("%-80s", header)), uint32(len(corners)/9))
	for triangle := range slices.Chunk(corners, 9) {
		data, _ = binary.Append(append(data, make([]byte, 12)...), binary.LittleEndian, triangle)
		data = append(data, 0, 0)
	}
	return string(data)
}

const textSTL = "solid a b\n facet normal 0 0 0\n  outer loop\n   vertex 0 0 0\n   vertex 2.0E+000 0 0\n   vertex 0 0 3\n  endloop\n endfacet\nendsolid a b"

func TestFilesAsProgramsWriteThemGiveTheSameSurface(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(ell)
	for name, text := range map[string]string{
		"plain.obj": ell, "CRLF.OBJ": "\uFEFF# made by\r\n" + strings.ReplaceAll(ell, "\n", " \r\n"), "utf16.obj": utf16, "tabs.obj": strings.ReplaceAll(ell, " ", "\t "),
		"backwards.obj": strings.Replace(ell, "1 2 3 4 5 6", "-6 -5 -4 \\\n -3 -2 -1 # all", 1),
		"blender.obj":   "o L\n" + strings.Replace(ell, "f 1 2 3 4 5 6", "vn -0.0 nan 1\nvt 0.5 0.5\ns 0\nusemtl None\nl 1 2\nf 1/1/1 2/1/1 3/1/1 4//1 5/1 6/1/1\nf 1 1 2", 1),
		"coloured.obj":  strings.ReplaceAll(ell, " 0\n", " 0 0.5 0.5 0.5\n"), "survey.obj": strings.ReplaceAll(ell, "v ", "v 5000000"),
	} {
		if m, err := Read(files{name: text}, name); err != nil || math.Abs(area(m)-0.75) > 1e-6 {
			t.Errorf("%s: %v, %v", name, m, err)
		}
	}
	for _, text := range []string{textSTL, strings.ToUpper(textSTL) + "\r\n", binarySTL("", 0, 0, 0, 2, 0, 0, 0, 0, 3), binarySTL("solid binary", 0, 0, 0, 2, 0, 0, 0, 0, 3) + "\n"} {
		if m, err := Read(files{"a.stl": text}, "a.stl"); err != nil || math.Abs(area(m)-1.0/3) > 1e-6 || m.Mesh.Size.Y != 1 {
			t.Errorf("%q: %v, %v", text, m, err)
		}
	}
}

func TestMaterialsAreFoundAsExportersNameThem(t *testing.T) {
	folder := files{
		"m/a.obj": "mtllib my paints.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 0 0\nusemtl red one\nf 1 2 3\nusemtl #b\nf 2 4 3\n", "m/my map.png": "",
		"m/my paints.mtl": "newmtl unused\nmap_Kd gone.png\nnewmtl red one\n\tKd 1 0 0\nnewmtl #b\nmap_Kd -s 1 1 1 -clamp on C:\\Users\\x\\my map.png\n",
	}
	m, err := Read(folder, "m/a.obj")
	if err != nil || m.Unpainted != nil || len(m.Files) != 3 {
		t.Fatal(m, err)
	}
	for i, want := range []color.RGBA{{255, 0, 0, 255}, {0, 0, 255, 255}} {
		cell, size := m.Mesh.Faces[i].Cell, m.Picture.Rect.Size()
		if got := m.Picture.RGBAAt(int(cell[0]*float32(size.X)), int(cell[1]*float32(size.Y))); got != want {
			t.Errorf("face %d is %v", i, got)
		}
	}
	delete(folder, "m/my map.png")
	if m, err = Read(folder, "m/a.obj"); err != nil || !strings.HasPrefix(fmt.Sprint(m.Unpainted), "m/my paints.mtl:6: ") {
		t.Errorf("with the picture gone: %v, %v", m, err)
	}
}

func TestBrokenFilesAreRefusedAtTheirLines(t *testing.T) {
	for _, c := range [][3]string{
		{"a.obj", "v 0 0 0\nv 1,5 0 0\n", `a.obj:2: "1,5" has a comma`}, {"a.obj", ell + "f 1 2 7\n", `a.obj:8: the corner "7"`},
		{"a.obj", "v 0 0 nan", "a.obj:1: "}, {"a.obj", ell + "f 1 2", "a.obj:8: "}, {"a.obj", "<html>", "no faces"}, {"a.fbx", "", "not a model"},
		{"a.stl", strings.TrimSuffix(textSTL, "endsolid a b"), "cut short"}, {"a.stl", binarySTL("solid", make([]float32, 18)...)[:150], "cut short"},
	} {
		if _, err := Read(files{c[0]: c[1]}, c[0]); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%q gives %v, not %s", c[1], err, c[2])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"mtllib a.mtl\nusemtl a\n" + ell + "newmtl a\nKd 1\nmap_Kd a.obj", textSTL, binarySTL("", 0, 0, 0, 2, 0, 0, 0, 0, 3)} {
		for cut := 0; cut <= len(text); cut += 3 {
			f.Add(text[:len(text)-cut])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.obj", "a.stl"} {
			if m, err := Read(files{name: text, "a.mtl": text}, name); err == nil && !(area(m) >= 0 && area(m) < 1e9) {
				t.Errorf("%s has an area of %v", name, area(m))
			}
		}
	})
}
