// A material's picture on a card, which filters it itself.
#include "decor.glsl"

// The place runs from -0.5 to 0.5. The blur is the pixel's size, as a share of the picture's.
vec3 readPicture(vec2 place, vec2 blurSquared) {
	return readBlurred(picture, place, sqrt(blurSquared)).rgb;
}
