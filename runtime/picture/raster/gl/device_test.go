package gl_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/gl/gltest"
)

func TestWhatIsSetAlreadyCostsNoCall(t *testing.T) {
	backend := new(gltest.Backend)
	device := gl.NewDevice(backend)
	texture := device.NewTexture(gl.R8, gl.Linear, image.Pt(1, 1), nil)
	target := device.NewTarget()
	target.Remake(gl.TargetSpec{Size: image.Pt(4, 4), Format: gl.RGBA8})
	program, _ := device.NewProgram("", "", nil)

	for _, step := range []struct {
		name string
		set  func()
		want []string
	}{
		{"a blend", func() { device.SetBlend(gl.Add) }, []string{"Enable", "BlendFuncSeparate"}},
		{"no blend", func() { device.SetBlend(gl.Replace) }, []string{"Disable"}},
		{"the same blend", func() { device.SetBlend(gl.Add) }, []string{"Enable"}},
		{"one depth", func() { device.TestAtDepth(0.5) }, []string{"Enable", "DepthMask", "DepthRange"}},
		{"any depth", device.TestAndWriteDepth, []string{"DepthMask", "DepthRange"}},
		{"a texture", func() { texture.Bind(3) }, []string{"ActiveTexture", "BindTexture"}},
		{"a target", target.Bind, []string{"Viewport"}},
		{"a clip", func() { device.Clip(image.Rect(0, 0, 2, 4)) }, []string{"Enable", "Scissor"}},
		{"the whole target", target.Bind, []string{"Disable"}},
		{
			"a uniform", func() { program.SetUniform("a", [][4]float32{{1}}) },
			[]string{"GetUniformLocation", "Uniform4fv"},
		},
		{"another value", func() { program.SetUniform("a", [][4]float32{{2}}) }, []string{"Uniform4fv"}},
	} {
		backend.Calls = nil
		before := device.Calls()
		step.set()
		step.set()
		if counted := device.Calls() - before; !slices.Equal(backend.Calls, step.want) || counted != len(step.want) {
			t.Errorf("%s, twice: got %v, counted as %d; want %v", step.name, backend.Calls, counted, step.want)
		}
	}
}

func TestAListIsFoldedIntoWholeRows(t *testing.T) {
	const rowSize = 16 * gl.ListWidth
	backend := &gltest.Backend{KeepWrites: true}
	list := gl.NewDevice(backend).NewList(gl.RGBA32F)

	// They end within rows, and one is more than is sent at once.
	parts := [][]byte{make([]byte, 48), nil, make([]byte, 300*rowSize+16), make([]byte, 32)}
	for i, part := range parts {
		for k := range part {
			part[k] = byte(i + k%251)
		}
	}
	if !list.Upload(parts) {
		t.Fatal("the list was refused")
	}

	var texture []byte
	for _, write := range backend.Writes {
		rows := len(write.Pixels) / rowSize
		nextRow := len(texture) / rowSize
		if want := image.Rect(0, nextRow, gl.ListWidth, nextRow+rows); write.Area != want {
			t.Fatalf("%d bytes went to %v, want %v", len(write.Pixels), write.Area, want)
		}
		texture = append(texture, write.Pixels...)
	}
	if len(texture) != 301*rowSize || !bytes.HasPrefix(texture, slices.Concat(parts...)) {
		t.Errorf("the texture's %d bytes do not start with the parts", len(texture))
	}

	tooMany := slices.Repeat([][]byte{make([]byte, rowSize)}, gltest.MaxTextureSize+1)
	if list.Upload(tooMany) {
		t.Error("a list that is too long was taken")
	}
}
