// One triangle that covers the target. Its corners are in clip space.
layout(location = 0) in vec4 corner;

void main() {
	gl_Position = corner;
}
