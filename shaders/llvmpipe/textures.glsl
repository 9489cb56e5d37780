// Lists and tables on llvmpipe, for which each of these is one fetch.
uniform samplerBuffer records;
uniform usamplerBuffer meshes;

vec4 fetchRecord(int address) {
	return texelFetch(records, address);
}

uvec4 fetchMeshBits(int address) {
	return texelFetch(meshes, address);
}

// A table between its texels. The place is a share of its width and height.
vec4 readTable(sampler2D table, vec2 place) {
	return textureLod(table, place, 0.0);
}

// As readTable, for a place in the middle of a row.
vec4 readTableRow(sampler2D table, vec2 place) {
	return textureLod(table, place, 0.0);
}
