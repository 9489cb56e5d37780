// Finds the records of a patch: see layout.Patch. raster/patchrecords.go says which of them are read.
#include "common.glsl"
#include "textures.glsl"
#include "generated/records.glsl"

int patchAddress;
Patch patchHead;

void selectPatch(int address) {
	patchAddress = address;
	patchHead = readPatch(address);
}

int imageAddress() {
	return patchAddress + PATCH_SIZE;
}

int coloursAddress() {
	return imageAddress() + IMAGE_SIZE;
}

int curvesAddress(int number) {
	return coloursAddress() + CURVE_RANGE_SIZE + number * CURVES_SIZE;
}

int bandsAddress() {
	return coloursAddress() + COLOUR_ROWS_SIZE;
}

int moreCurvesAddress() {
	return patchAddress + patchHead.moreCurves;
}

int surfaceAddress() {
	return patchAddress + patchHead.surface;
}

int pathAddress() {
	return patchAddress + patchHead.path;
}

int lampsAddress() {
	return patchAddress + patchHead.lamps;
}

// Near casters are those of one sun, which has one knot and no spectrum, so the place of each in the list is known.
int nearCasterAddress(int number) {
	return lampsAddress() + LAMP_LIST_SIZE + LAMP_SIZE + KNOT_SIZE + number * CASTER_SIZE;
}
