// Finds the records of a patch: see layout.Patch. On a card the fragment shader does so, and on llvmpipe the vertex
// shader. patch_values.list says what is read.
#include "common.glsl"
#include "textures.glsl"
#include "generated/records.glsl"

int patchAddress;
Patch patchHead;

void selectPatch(int address) {
	patchAddress = address;
	patchHead = readPatch(address);
}

Image fetchImage() {
	return readImage(patchAddress + PATCH_SIZE);
}

Surface fetchSurface() {
	return readSurface(patchAddress + patchHead.surface);
}

int coloursAddress() {
	return patchAddress + PATCH_SIZE + IMAGE_SIZE;
}

Curves fetchCurves(int number) {
	return readCurves(coloursAddress() + CURVE_RANGE_SIZE + number * CURVES_SIZE);
}

// With HAS_ONE_SUN there is one lamp, with one knot, so the place of each record in the list is known.
int sunKnotAddress() {
	int lamp = patchAddress + patchHead.lamps + LAMP_LIST_SIZE;
	return lamp + LAMP_SIZE + (HAS_SPECTRAL_LAMPS ? LAMP_SPECTRUM_SIZE : 0);
}

Caster fetchSunCaster(int number) {
	return readCaster(sunKnotAddress() + KNOT_SIZE + number * CASTER_SIZE);
}
