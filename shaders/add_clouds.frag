// Adds the clouds' light to the radiance of the surfaces. Of the four nearest pixels in which the clouds were gathered,
// those count most whose rays end as this one does, so that outlines stay sharp.
#include "pass.glsl"
#include "cloud_depth.glsl"
#include "tone.glsl"

uniform sampler2D source; // the surfaces
uniform sampler2D clouds; // their light, and hiding as alpha

void main() {
	const float LEAST = 1e-4; // keeps each weight finite and above 0

	startPass();
	CloudGrid grid = theCloudGrid();
	ivec2 texel = ivec2(gl_FragCoord.xy);
	vec2 place = (vec2(texel) - floor(0.5 * grid.coarseness)) / grid.coarseness;
	vec2 share = fract(place);
	float ownHiding = hiding(surfaceDistance(texel));

	vec4 sum = vec4(0.0);
	for (int i = 0; i < 4; i++) {
		ivec2 corner = ivec2(i & 1, i >> 1);
		vec4 gathered = texelFetch(clouds, clamp(ivec2(floor(place)) + corner, ivec2(0), grid.lastPixel), 0);
		vec2 nearness = mix(1.0 - share, share, vec2(corner));
		float unlike = gathered.a - ownHiding;
		sum += vec4(gathered.rgb, 1.0) * ((nearness.x * nearness.y + LEAST) / (LEAST + unlike * unlike));
	}

	// A dazzling surface, or the sum of several clouds, may have overflowed a half float.
	vec3 light = clamp(texelFetch(source, texel, 0).rgb + sum.rgb / sum.a, -HUGE, HUGE);
	pixel = toneMap(light, 1.0, thePane().softness, 1.0);
}
