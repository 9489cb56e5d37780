package trace

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

const (
	// cloudStep is the longest step through a cloud, in its own units. It trades time for the finest threads.
	cloudStep = 0.04
	// mostLensedSteps bounds the work on one part of a bent ray, which may be very long far from the hole.
	mostLensedSteps = 1e4
)

// A cloudSample is a point of a cloud that a ray passes.
type cloudSample struct {
	place   vec3    // in the cloud's units
	time    float64 // of its flow
	back    vec3    // the unit vector back along the light, in the cloud's frame
	doppler float64 // from the cloud's frame to the observer
}

// cloudRadiance is the light of the clouds along a straight ray, up to a depth. It sums by the midpoint rule.
func (t *tracer) cloudRadiance(in *integrator, ray scene.Ray, farthest float64) rgb {
	var colour rgb
	for i := range t.clouds {
		cloud := &t.clouds[i]
		along := cloud.Pose.Along(ray)
		enter, exit, ok := shape.Sphere.Span(cloud.Pose.Eye.Scale(1/gas.Extent), along.Scale(1/gas.Extent))
		enter = max(enter, 0)
		exit = min(exit, farthest)
		if !ok || exit <= enter {
			continue
		}

		steps := math.Ceil((exit - enter) * along.Len() / cloudStep)
		stepLength := (exit - enter) / steps * along.Mul(cloud.Size).Len()
		sample := cloudSample{
			back:    cloud.Light.Along(ray).Unit(),
			doppler: t.ObserverRate.At(ray) / cloud.Pose.Rate.At(ray),
		}
		for n := 0.5; n < steps; n++ {
			depth := enter + (exit-enter)*n/steps
			sample.place = cloud.Pose.Eye.Plus(depth, along)
			sample.time = cloud.Time + depth*cloud.Pace.At(ray)
			colour = colour.Plus(stepLength, t.emission(in, cloud, &sample))
		}
	}
	return colour
}

// lensedCloudRadiance is the light of the clouds along one part of a ray near a hole.
func (t *tracer) lensedCloudRadiance(in *integrator, from, to scene.RayPoint) rgb {
	var colour rgb
	for i := range t.clouds {
		cloud := &t.clouds[i]
		length := t.posedFromWorld(&cloud.Pose, to.Event.S.Sub(from.Event.S)).Len() / t.Hole.Radius
		steps := math.Ceil(length / cloudStep)

		for n := 0.5; n < min(steps, mostLensedSteps); n++ {
			point := from.Towards(to, n/steps)
			fromHole := t.posedFromWorld(&cloud.Pose, point.Event.S.Sub(t.Hole.Centre))
			place := cloud.Pose.Eye.Plus(1/t.Hole.Radius, fromHole)
			if !(place.Len() < gas.Extent) {
				continue
			}

			sample := cloudSample{
				place:   place,
				time:    cloud.Time + (t.Observer.Event.T-point.Event.T)*cloud.Pace.One,
				back:    t.posedFromWorld(&cloud.Light, point.Back),
				doppler: point.Doppler,
			}
			stepLength := (from.Event.T - to.Event.T) / steps * t.Hole.Lapse(point.Event.S) / cloud.Unit
			colour = colour.Plus(stepLength, t.emission(in, cloud, &sample))
		}
	}
	return colour
}

// posedFromWorld takes a vector of the world through a pose whose columns stand for the lens's axes.
func (t *tracer) posedFromWorld(pose *scene.Pose, world vec3) vec3 {
	inLens := t.Lens.Axes.In(world)
	return pose.X.Scale(inLens.X).Plus(inLens.Y, pose.Y).Plus(inLens.Z, pose.One)
}

// emission is the radiance that one unit of length adds at a point of a cloud.
func (t *tracer) emission(in *integrator, cloud *scene.CloudPose, at *cloudSample) rgb {
	if t.FalseColour {
		return rgb{}
	}

	wavelength, radiance := cloud.Glow(at.place, at.time)
	flowDoppler := 1 / spacetime.Moving(cloud.Drift(at.place)).Dot(spacetime.Null(at.back.Scale(-1)))
	shift, gain := in.optics.Shift(at.doppler * flowDoppler)
	if !t.Off.Has(scene.Searchlight) {
		gain /= flowDoppler // gas that flows through a standing pattern gains only the cube of its own factor
	}
	return spectrum.Match(wavelength / shift).Scale(cloud.Brightness * radiance * gain)
}
