// Turns the claims among a target's own colours into depths, and leaves the colours as they are.
#include "pass.glsl"
#include "claim.glsl"

uniform sampler2D source;

void main() {
	pixel = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
	gl_FragDepth = depthOfClaim(pixel);
}
