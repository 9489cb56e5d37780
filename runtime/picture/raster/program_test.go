package raster

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/scene"
)

// anyVariant is one that a collector could ask for.
func anyVariant(random *rand.Rand) variant {
	flip := func() bool { return random.IntN(2) == 0 }
	v := variant{linear: flip(), keen: flip(), hatch: flip(), off: scene.Effects(random.IntN(32)), colouring: colouring(random.IntN(int(mixed) + 1))}
	if random.IntN(5) == 0 {
		v.job, v.decor, v.picture, v.lensed = sky, flip(), flip(), flip()
		v.disc, v.falseColours = v.lensed && flip(), v.lensed && flip()
	} else {
		v.primitive, v.decor, v.sharp, v.lensed = shape.Primitive(random.IntN(int(shape.Primitives))), flip(), flip(), random.IntN(5) == 0
		if v.decor {
			v.pattern, v.stencil, v.picture = surface.Pattern(random.IntN(6)), flip(), flip()
		}
		if !v.lensed {
			v.slab, v.needs = flip(), shadow.Needs(random.IntN(1<<len(needNames)))
			if v.bent = v.slab && flip(); v.needs&(shadow.Suns|shadow.Points) == 0 {
				v.needs = 0
			}
			if v.needs &^= shadow.OneSun | shadow.SunCurve; !v.slab && flip() {
				v.needs = shadow.Suns | shadow.OneSun | v.needs&(shadow.Casters|shadow.Spectral)
			}
			if random.IntN(4) == 0 {
				v.colouring = reflecting
			}
		}
	}
	switch v.visibleBands = v.picture && flip(); {
	case v.needs&shadow.Spectral != 0 || (v.picture && (v.colouring != curve || v.slab || v.lensed)):
		v.colouring = max(v.colouring, mixed)
	case v.lensed || v.slab:
		v.colouring = max(v.colouring, byRow)
	case v.decor || v.job == sky:
		v.colouring = max(v.colouring, curve)
	}
	if v.needs&^shadow.Casters == shadow.Suns|shadow.OneSun {
		if v.colouring == curve && !v.decor && flip() {
			v.needs |= shadow.SunCurve
		}
		v.needs += nearCaster * shadow.Needs(random.IntN(v.room()+1))
	}
	v.round, v.software = flip(), flip() && v.isQuick()
	v.polygons, v.quads = v.software && flip(), v.software && v.job == images && v.pictureCurves() && flip()
	return v
}

// Drivers differ in what they let pass, so Khronos's reference compiler judges.
func TestShadersAreStandardGLSL(t *testing.T) {
	all := []variant{{job: stars}, {job: flat}, {job: copying}, {job: misting}, {job: misting, lensed: true}, {job: developing}, {job: developing, linear: true},
		{job: warping, projection: scene.Dome}, {job: warping, projection: scene.Panorama}, {job: warping, projection: scene.Anaglyph}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		all = append(all, anyVariant(random))
	}
	for i, v := range all {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			files := []string{filepath.Join(t.TempDir(), "a.vert"), filepath.Join(t.TempDir(), "a.frag")}
			for stage, source := range v.sources() {
				if err := os.WriteFile(files[stage], []byte(source), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			out, err := exec.Command("glslangValidator", "-l", files[0], files[1]).CombinedOutput()
			if err != nil {
				t.Fatalf("%+v: %v\n%.600s", v, err, out)
			}
			if v.attributes() > 15 || len(unitNames) > 16 { // a vertex shader passes on as many vec4s as it is given
				t.Errorf("%+v needs more varyings or textures than OpenGL 3.3 promises", v)
			}
		})
	}
}
