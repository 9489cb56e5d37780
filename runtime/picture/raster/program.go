package raster

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/scene"
	"slowlight/shaders"
)

// A job is what a program draws.
type job uint8

const (
	images job = iota
	sky
	stars
	flat
	copying
	warping
	misting
	developing
)

// A colouring is how a program finds colours.
type colouring uint8

const (
	even       colouring = iota // a straight line in the Doppler factor, with no fetch
	curve                       // a cubic, fitted to the patch: without a GPU, a fetch costs as much as all the rest
	byRow                       // one fetch for each spectrum
	mixed                       // from the five bands of paint, for pictures, and for spectra that got no row
	reflecting                  // mixed, and lit by ambient light
)

// A variant names a program. Each does one thing only: without a GPU every instruction counts.
type variant struct {
	job                                    job
	primitive                              shape.Primitive
	colouring                              colouring
	pattern                                surface.Pattern
	decor, stencil, picture, slab, round   bool
	keen, sharp, bent, hatch, visibleBands bool
	software, polygons, quads              bool
	off                                    scene.Effects // of those that rows heed
	lensed, disc, falseColours, linear     bool
	needs                                  shadow.Needs
	projection                             scene.Projection
}

// geometry is how many vec4s of a vertex come before its colours: see varyings.glsl.
const geometry = 8

func (v variant) attributes() int {
	if v.inked() || v.needs&shadow.SunCurve != 0 {
		return geometry + [...]int{curve: 7, byRow: 2, mixed: 5, reflecting: 6}[v.colouring]
	}
	return geometry + [...]int{even: 2, curve: 4, byRow: 1, mixed: 5, reflecting: 6}[v.colouring]
}

// inked tells whether it has a second spectrum.
func (v variant) inked() bool { return v.decor && (v.job == sky || v.pattern != 0 || v.stencil) }

func (v variant) pictureCurves() bool { return v.picture && v.colouring == curve }

// listed tells whether it reads records.
func (v variant) listed() bool {
	return v.needs != 0 || (v.lensed && v.job == images) || v.pictureCurves()
}

// isQuick tells whether it is worth writing for a software rasteriser, which has it twice: for points and for polygons.
func (v variant) isQuick() bool {
	return v.job <= sky && v.colouring <= byRow && !v.slab && !v.lensed && v.primitive != shape.Model && v.needs&^quickNeeds == 0
}

// softwareVaryings is how many vec4s llvmpipe lets a vertex shader pass on.
const softwareVaryings = 32

// room is how many casters fit among them: see ahead.glsl.
func (v variant) room() int {
	taken := v.attributes() + 3
	if v.pictureCurves() {
		taken += 9
	}
	return min((softwareVaryings-taken)/4, shadow.MostNear)
}

// sources gives the vertex and the fragment shader.
func (v variant) sources() [2]string {
	defines := append([]string{
		strings.ToUpper(v.primitive.String()), [...]string{"EVEN", "CURVE", "ROW", "MIX", "MIX"}[v.colouring],
		"PATTERN " + strconv.Itoa(int(v.pattern)), "PROJECTION " + strconv.Itoa(int(v.projection)), "COLOURS " + strconv.Itoa(v.attributes()-geometry),
		"NEAR_CASTERS " + strconv.Itoa(int(v.needs/nearCaster)), "SHARP " + strconv.FormatBool(v.sharp),
		"DOPPLER " + strconv.FormatBool(v.off&scene.Doppler == 0), "SEARCHLIGHT " + strconv.FormatBool(v.off&scene.Searchlight == 0),
	}, constants()...)
	for _, flag := range []struct {
		name string
		set  bool
	}{
		{"SOFTWARE", v.software}, {"POLYGONS", v.polygons}, {"ROUND", v.round}, {"QUADS", v.quads}, {"LIT", v.needs != 0}, {"LISTED", v.listed()}, {"LENSED", v.lensed && v.job == images}, {"LENS", v.lensed && v.job != images},
		{"VISIBLE_BANDS", v.visibleBands}, {"INKED", v.inked()}, {"PICTURE_CURVES", v.pictureCurves()},
		{"DISC", v.disc}, {"FALSE_COLOURS", v.falseColours}, {"DECOR", v.decor}, {"STENCIL", v.stencil},
		{"PICTURE", v.picture}, {"AMBIENT", v.colouring == reflecting}, {"SLAB", v.slab}, {"BENT", v.bent}, {"KEEN", v.keen}, {"HATCH", v.hatch}, {"LINEAR", v.linear}, {"COPY", v.job == copying},
	} {
		if flag.set {
			defines = append(defines, flag.name)
		}
	}
	for i, name := range needNames {
		if v.needs&(1<<i) != 0 {
			defines = append(defines, name)
		}
	}
	files := [...][2]string{
		images: {"image.vert", "image.frag"}, sky: {"image.vert", "sky.frag"}, stars: {"image.vert", "star.frag"},
		flat: {"flat.vert", "flat.frag"}, copying: {"flat.vert", "flat.frag"}, warping: {"flat.vert", "warp.frag"},
		misting: {"flat.vert", "mist.frag"}, developing: {"flat.vert", "develop.frag"},
	}[v.job]
	return [2]string{shaders.Source(files[0], defines), shaders.Source(files[1], defines)}
}

type program struct {
	id       uint32
	uniforms map[string]int32
	pane     int // for which its shared uniforms were last set
}

func (p *program) at(name string) int32 {
	location, ok := p.uniforms[name]
	if !ok {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.uniforms[name] = location
	}
	return location
}

func link(sources [2]string) (*program, error) {
	p := &program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	var log [4096]byte
	var ok, length int32
	for i, stage := range [2]uint32{gl.VERTEX_SHADER, gl.FRAGMENT_SHADER} {
		shader := gl.CreateShader(stage)
		text, free := gl.Strs(sources[i] + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		if gl.GetShaderiv(shader, gl.COMPILE_STATUS, &ok); ok == gl.FALSE {
			gl.GetShaderInfoLog(shader, int32(len(log)), &length, &log[0])
			return nil, shaderError(log[:length])
		}
		gl.AttachShader(p.id, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(p.id)
	if gl.GetProgramiv(p.id, gl.LINK_STATUS, &ok); ok == gl.FALSE {
		gl.GetProgramInfoLog(p.id, int32(len(log)), &length, &log[0])
		return nil, shaderError(log[:length])
	}
	gl.UseProgram(p.id)
	for unit, name := range unitNames {
		gl.Uniform1i(p.at(name), int32(unit))
	}
	return p, nil
}

func shaderError(log []byte) error {
	return fmt.Errorf("the graphics driver (%s) could not compile a shader: update the driver, and if that does not help, "+
		"report this message. It said:\n%s", gl.GoStr(gl.GetString(gl.RENDERER)), strings.TrimSpace(string(log)))
}

// quickNeeds cost a pixel little.
const quickNeeds = shadow.Suns | shadow.Casters | shadow.OneSun | shadow.SunCurve | 7*nearCaster

// needNames is in the order of the bits.
var needNames = []string{"SUNS", "POINTS", "MANY_LAMPS", "KNOTS", "LOOSE", "SPECTRAL", "TINTED", "CASTERS", "CUT_CASTERS",
	"MESH_CASTERS", "ONE_SUN", "SUN_CURVE"}

const nearCaster = shadow.SunCurve << 1
