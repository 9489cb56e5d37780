// Places an overlay.Vertex.
#include "common.glsl"

layout(location = 0) in vec4 places; // in the target's pixels, and in the atlas's
layout(location = 1) in vec4 vertexColour;

out vec2 atlasPlace;
out vec4 colour;

void main() {
	gl_Position = vec4(places.xy * thePane().clipFromPixel - 1.0, 0.0, 1.0);
	atlasPlace = places.zw / ATLAS_SIDE;
	colour = vertexColour;
}
