// Copies a picture, or blends it into the mean of those before. WebGL 2 cannot blend 32-bit floats itself.
#include "pass.glsl"

uniform sampler2D source;
uniform sampler2D mean;

void main() {
	startPass();
	ivec2 texel = ivec2(gl_FragCoord.xy);
	pixel = texelFetch(source, texel, 0);
	if (HAS_EARLIER_MEAN) pixel = mix(texelFetch(mean, texel, 0), pixel, theAverage().share);
}
