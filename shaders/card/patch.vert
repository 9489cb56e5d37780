// Places a layout.Vertex, and tells its fragments where their patch's records are.
#include "common.glsl"

layout(location = 0) in vec4 vertex;

// The patch's address, as a column and a row. It is not flat, which some drivers emulate very slowly. Interpolation
// may round it a little, but both numbers are too small for that to reach the next whole one.
out vec2 patchTexel;

void main() {
	vec2 place = vertex.xy;
	float side = vertex.z;
	int address = int(vertex.w);

	gl_Position = vec4(place * thePane().clipFromPixel - 1.0, -1.0, 1.0);
	gl_PointSize = side;
	patchTexel = vec2(address % LIST_WIDTH, address / LIST_WIDTH);
}
