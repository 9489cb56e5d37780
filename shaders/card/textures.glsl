// Lists and tables on a card, with no more than WebGL 2 has: no texture buffers, and no filtering of 32-bit floats.
uniform sampler2D records;
uniform usampler2D meshes;

ivec2 listTexel(int address) {
	return ivec2(address & (LIST_WIDTH - 1), address >> LIST_WIDTH_BITS);
}

vec4 fetchRecord(int address) {
	return texelFetch(records, listTexel(address), 0);
}

uvec4 fetchMeshBits(int address) {
	return texelFetch(meshes, listTexel(address), 0);
}

// A row of a table, between the two texels that are nearest to a share of its width.
vec4 alongRow(sampler2D table, float across, int row) {
	int lastColumn = textureSize(table, 0).x - 1;
	float column = clamp(across * float(lastColumn + 1) - 0.5, 0.0, float(lastColumn));
	int left = int(column);
	vec4 before = texelFetch(table, ivec2(left, row), 0);
	vec4 after = texelFetch(table, ivec2(min(left + 1, lastColumn), row), 0);
	return mix(before, after, column - float(left));
}

// As readTable, for a place in the middle of a row.
vec4 readTableRow(sampler2D table, vec2 place) {
	return alongRow(table, place.x, int(place.y * float(textureSize(table, 0).y)));
}

// A table between its texels. The place is a share of its width and height.
vec4 readTable(sampler2D table, vec2 place) {
	int lastRow = textureSize(table, 0).y - 1;
	float row = clamp(place.y * float(lastRow + 1) - 0.5, 0.0, float(lastRow));
	int upper = int(row);
	vec4 above = alongRow(table, place.x, upper);
	vec4 below = alongRow(table, place.x, min(upper + 1, lastRow));
	return mix(above, below, row - float(upper));
}
