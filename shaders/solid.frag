// Traces the pixel's ray against one solid, in the solid's own rest frame. Start with main, at the end.
#include "hit.glsl"
#include "claim.glsl"
#include "colour.glsl"
#include "depth.glsl"
#include "tone.glsl"
#include "optional_steps.glsl"

out vec4 pixel;

Hit hitSolid(Ray ray, PosedRay posed) {
	if (HAS_TIME_SLICE) return hitTimeSlice(ray, posed);
	if (HAS_LENSING) return hitLensed(posed);
	return hitSteady(posed);
}

// The square of how a point differs from one pixel to the next. It must be asked before any pixel is discarded.
vec3 pixelFootprint(vec3 point) {
	vec3 across = dFdx(point);
	vec3 down = dFdy(point);
	return HAS_SHARP ? vec3(0.0) : min(across * across + down * down, 1.0);
}

// A normal of unit space, in the solid's rest frame. But for its length it is normal / halfSize.
vec3 restFromUnitNormal(vec3 normal) {
	vec3 size = patchExtent().halfSize;
	vec3 stretched = normal * size.yzx * size.zxy;
	return stretched * inversesqrt(dot(stretched, stretched) + 1e-36);
}

// The solid's outer side at a hit.
struct OuterSide {
	vec3 outward;    // its normal in unit space
	vec3 normal;     // and in the rest frame
	vec3 faceNormal; // the same, but for a mesh that of the flat face
	bool hidden;     // the ray sees the other side
};

OuterSide outerSideAt(Hit hit) {
	vec3 outward = outwards(hit.point);
	vec3 normal = hasUnitOutwards() ? outward : restFromUnitNormal(outward);
	if (HAS_MODEL) {
		vec3 across = modelAcross();
		vec3 faceNormal = restFromUnitNormal(normalize(across));
		return OuterSide(boxOutwards(faceNormal), normal, faceNormal, dot(across, hit.direction) > 0.0);
	}
	return OuterSide(outward, normal, normal, PRIMITIVE == PLATE ? hit.direction.z > 0.0 : hit.inside);
}

// The brightness that shows a solid's form where no lamp does.
float shadeAt(Hit hit, OuterSide side) {
	Shade shade = patchShade();
	vec3 swing = HAS_TIME_SLICE ? mix(shade.swing, patchTimeSlice().lastSwing, hit.lateness) : shade.swing;
	float towardsBright = dot(side.normal, swing);
	return shade.mean + (side.hidden ? -towardsBright : towardsBright);
}

vec3 pictureAt(Hit hit, OuterSide side, FacePlace face, vec3 footprint) {
	if (HAS_MODEL) return modelPicture();

	vec2 scale = vec2(0.5, -0.5) / face.reach;
	vec2 place = scale * face.place;
	vec2 blurSquared = scale * scale * face.blurSquared;
	if (PRIMITIVE == PLATE) { // the same, with less for the fetch to wait for
		place = vec2(side.hidden ? -0.5 : 0.5, -0.5) * hit.point.xy;
		blurSquared = 0.25 * footprint.xy;
	}
	return readPicture(place, blurSquared);
}

Markings markingsAt(Hit hit, OuterSide side, vec3 footprint) {
	Markings markings = Markings(0.0, vec3(0.0));
	if (HAS_SECOND_SPECTRUM || HAS_PICTURE) {
		FacePlace face = unwrap(hit.point, side.outward, footprint, side.hidden);
		if (HAS_SECOND_SPECTRUM) markings.second = inkAt(face);
		if (HAS_PICTURE) markings.picture = pictureAt(hit, side, face, footprint);
	}
	return markings;
}

// The side that is seen, as light falls on it.
Facing facingAt(Hit hit, OuterSide side) {
	Facing facing;
	facing.normal = side.hidden ? -side.normal : side.normal;
	facing.faceNormal = side.hidden ? -side.faceNormal : side.faceNormal;
	facing.motion = HAS_AMBIENT ? patchBands().motion : vec3(0.0);
	if (!HAS_TIME_SLICE) return facing;

	// Into the frame of the spinning surface.
	vec3 beta = hit.surfaceBeta;
	float gamma = gammaOf(beta);
	float k = gamma / (1.0 + gamma);
	vec4 body = fourVelocity(mix(facing.motion, patchTimeSlice().lastMotion, hit.lateness));
	facing.motion = body.xyz + beta * gamma * (k * dot(beta, body.xyz) + body.w);
	facing.normal = normalize(facing.normal - beta * k * dot(beta, facing.normal));
	if (HAS_MODEL) facing.faceNormal = normalize(facing.faceNormal - beta * k * dot(beta, facing.faceNormal));
	return facing;
}

// The colour in daylight of paint that is given by its bands.
vec3 bandsColour(Markings markings, Facing facing, float doppler) {
	if (COLOUR_METHOD != BY_BANDS) return vec3(0.0);

	// Go folds the daylight into the shade, unless that would dim a glow too.
	float daylight = HAS_SPECTRAL_LAMPS ? patchLampList().daylight : 1.0;
	Paint paint = paintAt(markings);
	if (HAS_AMBIENT) return daylight * ambientColour(paint, seenShift(doppler), facing.motion, facing.normal);
	return daylight * daylitColour(paint, seenShift(doppler));
}

void main() {
	startPatch();
	Ray ray = pixelRay();
	PosedRay posed = poseRay(patchPose(), ray);
	Hit hit = hitSolid(ray, posed);
	vec3 footprint = pixelFootprint(hit.point);
#if !MAY_HAVE_CLAIMED
	if (!hit.found) discard;
	gl_FragDepth = depthOf(hit.t + patchPose().depth, paneSkyDepth());
#endif

	float doppler = ray.observerRate / hit.rate;
	OuterSide side = outerSideAt(hit);
	Facing facing = facingAt(hit, side);
	Markings markings = markingsAt(hit, side, footprint);
	float shade = shadeAt(hit, side);

	vec3 lamps = vec3(0.0);
	if (HAS_LAMPS) lamps = lightOfLamps(ray, posed, hit, facing, markings, doppler);

	// Lamps whose light is daylight only add to the shade. Others bring colours of their own.
	vec3 colour = shiftedColour(doppler, markings, bandsColour(markings, facing, doppler));
	float gain = paneExposure();
	if (HAS_SPECTRAL_LAMPS) {
		colour = colour * shade + lamps * searchlight(doppler);
	} else if (HAS_SUN_CURVES) {
		colour = colour * shade + sunlitColour(doppler, markings) * lamps.x;
	} else {
		gain *= shade + lamps.x;
	}
	pixel = toneMap(colour, gain, paneSoftness(), doppler);

	// A claim needs nothing but the hit, and the compiler drops the rest. Rounding might lose the hit that made one.
	if (HAS_CLAIMS) pixel = claimColour(patchAddress);
	if (HAS_CLAIMED && !hit.found) pixel = vec4(0.0, 0.0, 0.0, 1.0);
}
