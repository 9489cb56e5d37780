package raster

import (
	"image"
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/scene"
)

// clouds holds what is needed to draw nebulae. The surfaces go first, as radiance, into a target of their own. The
// clouds' light is gathered into a coarser one, along rays that end at those surfaces. Then the two are added.
type clouds struct {
	surfaces, gathered *target
	quality            cloudQuality
	flows              map[gas.Flow]*gl.Texture
}

// A cloudQuality trades detail for speed.
type cloudQuality struct {
	coarseness int // the picture's pixels along one that is gathered
	steps      int // across a whole cloud
}

// A still gathers every ray, in so many steps, unless it has more rows than this.
const fineCloudSteps, fineCloudRows = 96, 1200

func newClouds(device *gl.Device) clouds {
	return clouds{surfaces: newTarget(device), gathered: newTarget(device), flows: map[gas.Flow]*gl.Texture{}}
}

// sizeTargets readies the targets for a frame whose panes have this size together.
func (c *clouds) sizeTargets(f *Frame, size image.Point, s strategy) error {
	if f.Fine {
		c.quality = cloudQuality{coarseness: 1 + f.Scenes[0].Height/fineCloudRows, steps: fineCloudSteps}
	} else {
		c.quality = s.movingCloudQuality(size)
	}
	coarseness := c.quality.coarseness
	coarseSize := size.Add(image.Pt(coarseness-1, coarseness-1)).Div(coarseness)

	gathered := gl.TargetSpec{Size: coarseSize, Format: s.cloudFormat(), Filter: gl.Nearest}
	surfaces := gl.TargetSpec{Size: size, Format: gl.RGBA16F, Filter: gl.Nearest, HasDepth: true}
	if f.Linear { // with no exposure, radiance may be beyond a half float
		gathered.Format = gl.RGBA32F
		surfaces.Format = gl.RGBA32F
	}
	if err := c.gathered.ensure(gathered); err != nil {
		return err
	}
	return c.surfaces.ensure(surfaces)
}

// drawClouds gathers the clouds of every pane, and adds them and the surfaces into a target.
func (p *pipeline) drawClouds(f *Frame, panes []*pane, into *target) error {
	c := &p.clouds
	grid := c.gridRecord(f.Scenes[0])
	c.surfaces.Depth.Bind(depthsUnit)
	c.gathered.ClearColour()
	for _, pane := range panes {
		p.device.Clip(c.coarseArea(pane.area))
		if err := p.gatherClouds(pane, &grid); err != nil {
			return err
		}
	}

	program, err := p.startPass(addCloudsJob, linear.when(f.Linear), gl.Replace)
	if err != nil {
		return err
	}
	setUniform(program, &grid)
	c.surfaces.Colour.Bind(sourceUnit)
	c.gathered.Colour.Bind(cloudsUnit)
	into.Bind()
	for _, pane := range panes { // each may have a tone curve of its own
		setUniform(program, &pane.uniform)
		p.device.Clip(pane.area)
		p.drawCover()
	}
	return nil
}

func (c *clouds) gridRecord(s *scene.Scene) layout.CloudGrid {
	cloud := s.World.Body(s.World.Clouds[0])
	eye := s.Observer.Event
	farSide := cloud.Path.At(eye.T).Event.S.Sub(eye.S).Len() + cloud.Form.Radius

	size := c.gathered.Size()
	return layout.CloudGrid{
		LastPixel:     [2]layout.Int{layout.Int(size.X - 1), layout.Int(size.Y - 1)},
		Coarseness:    float32(c.quality.coarseness),
		CloudDistance: float32(farSide),
	}
}

// coarseArea is a pane's part of the gathered picture. One at an edge takes all that is left there.
func (c *clouds) coarseArea(pane image.Rectangle) image.Rectangle {
	coarseness := c.quality.coarseness
	rounded := pane.Add(image.Pt(coarseness/2, coarseness/2))
	area := image.Rectangle{Min: rounded.Min.Div(coarseness), Max: rounded.Max.Div(coarseness)}
	if pane.Max.X == c.surfaces.Size().X {
		area.Max.X = c.gathered.Size().X
	}
	if pane.Max.Y == c.surfaces.Size().Y {
		area.Max.Y = c.gathered.Size().Y
	}
	return area
}

// gatherClouds adds the light of each of a pane's clouds.
func (p *pipeline) gatherClouds(pane *pane, grid *layout.CloudGrid) error {
	s := pane.scene
	if s.FalseColour {
		return nil
	}
	program, err := p.startPass(cloudJob, pane.effectsOff|lensing.when(s.Lens != nil), gl.AddTakeAlpha)
	if err != nil {
		return err
	}
	setUniform(program, &pane.uniform)
	setUniform(program, grid)
	if s.Lens != nil {
		setUniform(program, new(lensRecord(s.Lens)))
	}

	for _, ref := range s.World.Clouds {
		cloud := s.CloudPose(ref)
		p.bindFlow(cloud.Flow)
		setUniform(program, new(cloudRecord(&cloud, pane, p.clouds.quality)))
		p.drawCover()
	}
	return nil
}

func cloudRecord(cloud *scene.CloudPose, pane *pane, quality cloudQuality) layout.Cloud {
	record := layout.Cloud{
		CloudFromRay: rayMatrix(cloud.Pose, cloud.Pose.Rate),
		LightFromRay: rayMatrix(cloud.Light, cloud.Pace),
		Eye:          layout.NewVec3(cloud.Pose.Eye),
		Time:         float32(cloud.Time),
		UnitSize:     layout.NewVec3(cloud.Size),
		Core:         float32(cloud.Core),
		Brightness:   float32(cloud.Brightness * pane.exposure),
		Steps:        float32(quality.steps),
	}
	if cloud.A != 0 {
		record.Swirl = float32(math.Copysign(cloud.Swirl, cloud.A))
	}
	if lens := pane.scene.Lens; lens != nil {
		pose := lens.Pose()
		record.LensFromRay = rayMatrix(pose, pose.Rate)
		record.HoleRadius = float32(lens.Hole.Radius / cloud.Unit)
	}
	return record
}

// bindFlow binds a flow's texture, and bakes it if need be.
func (p *pipeline) bindFlow(flow gas.Flow) {
	const maxKept = 8 // a slider makes a new flow at each step

	flows := p.clouds.flows
	if flows[flow] == nil {
		if len(flows) == maxKept {
			for _, texture := range flows {
				texture.Free()
			}
			clear(flows)
		}
		size := image.Pt(gas.BakedRadial, gas.BakedAxial)
		flows[flow] = p.device.NewVolume(p.strategy.cloudFormat(), size, gas.BakedTimes, gl.Bytes(flow.Bake()))
	}
	flows[flow].Bind(flowUnit)
}
