package raster

import (
	"image"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
)

// An overlayPass holds an overlay's triangles, and the atlas that was last uploaded.
type overlayPass struct {
	triangles    *gl.Geometry
	atlas        *gl.Texture
	atlasImage   *image.Alpha
	atlasVersion int
}

func newOverlayPass(device *gl.Device) overlayPass {
	return overlayPass{triangles: device.NewGeometry(layout.Size[overlay.Vertex]())}
}

// drawOverlay draws a list, which may be nil, over the picture.
func (p *pipeline) drawOverlay(list *overlay.List) error {
	if list == nil || len(list.Vertices) == 0 {
		return nil
	}
	program, err := p.use(programKey{job: overlayJob})
	if err != nil {
		return err
	}
	setUniform(program, &layout.Pane{ClipFromPixel: clipFromPixel(p.picture.Size())})
	p.overlay.bindAtlas(p.device, &list.Atlas)

	p.picture.Bind()
	p.device.IgnoreDepth()
	p.device.SetBlend(gl.Over)
	p.overlay.triangles.SetVertices(gl.Bytes(list.Vertices))
	p.overlay.triangles.DrawTriangles(len(list.Vertices))
	return nil
}

func (o *overlayPass) bindAtlas(device *gl.Device, atlas *overlay.Atlas) {
	if o.atlas == nil {
		o.atlas = device.NewTexture(gl.R8, gl.Linear, image.Pt(overlay.AtlasSide, overlay.AtlasSide), nil)
	}
	if atlas.Image != o.atlasImage || atlas.Version != o.atlasVersion {
		o.atlasImage = atlas.Image
		o.atlasVersion = atlas.Version
		o.atlas.Write(atlas.Image.Rect, atlas.Image.Pix)
	}
	o.atlas.Bind(atlasUnit)
}
