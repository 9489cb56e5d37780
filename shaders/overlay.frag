// The overlay's colour, as far as the atlas covers the pixel.
uniform sampler2D atlas;

in vec2 atlasPlace;
in vec4 colour;
out vec4 pixel;

void main() {
	pixel = vec4(colour.rgb, colour.a * textureLod(atlas, atlasPlace, 0.0).r);
}
