// What the fragment shaders that follow pass.vert share.
#include "common.glsl"

out vec4 pixel;

// A fragment shader calls this first.
void startPass() {
	features = thePass().features;
}
