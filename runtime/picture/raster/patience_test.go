package raster

import (
	"testing"
	"time"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/gl"
)

func TestAFrameOutOfPatienceDrawsASunlitLevelWithOneProgram(t *testing.T) {
	const sunlit = lamps | suns | oneSun
	p := pipeline{strategy: new(llvmpipe), programs: map[programKey]*gl.Program{}}
	draws := []programKey{
		{primitive: shape.Cone, colourMethod: byCurves, features: sunlit, nearCasters: 2},
		{primitive: shape.Box, colourMethod: byCurves, features: sunlit | casters | sunCurves, nearCasters: 3},
		{primitive: shape.Plate, colourMethod: byCurves, features: secondSpectrum, pattern: surface.Checks},
		{primitive: shape.Sphere, colourMethod: byCurves, features: round},
	}

	first := p.programFor(draws[0], sunlit, true, nil)
	for _, draw := range draws {
		p.patience.left = 0
		if got := p.programFor(draw, sunlit, true, nil); got != first {
			t.Errorf("%+v has the stand-in %+v, and not %+v", draw, got, first)
		}

		p.patience.left = mostPatience
		best := p.programFor(draw, sunlit, true, nil)
		if best.primitive != draw.primitive || best.nearCasters != draw.nearCasters {
			t.Errorf("with patience, %+v has the program %+v", draw, best)
		}

		p.patience.left = 0
		p.programs[best] = new(gl.Program)
		if got := p.programFor(draw, sunlit, true, nil); got != best {
			t.Errorf("once the best is compiled, %+v has %+v", draw, got)
		}
	}
}

func TestOnlySlowFramesAreFollowedByPatientOnes(t *testing.T) {
	var p patience
	now := time.Unix(1, 0)
	for _, frame := range []struct{ after, given, want time.Duration }{
		{0, time.Second, 0},
		{time.Second, 0, mostPatience},
		{16 * time.Millisecond, 0, 4 * time.Millisecond},
		{16 * time.Millisecond, time.Second, time.Second},
		{0, 0, 1},
	} {
		now = now.Add(frame.after)
		p.renew(now, &Frame{Hurried: true, Patience: frame.given})
		if p.left != frame.want {
			t.Errorf("after a frame of %v there is %v, want %v", frame.after, p.left, frame.want)
		}
	}
}
