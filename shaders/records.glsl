// scene.Records.
uniform samplerBuffer records;

vec4 record(int at) { return texelFetch(records, at); }

mat3x4 threeRecords(int at) { return mat3x4(record(at), record(at + 1), record(at + 2)); }
mat4 fourRecords(int at) { return mat4(record(at), record(at + 1), record(at + 2), record(at + 3)); }

// How many come before the casters, in the list of one sun that never changes: see lamps.glsl.
#ifdef SPECTRAL
#define SUN_RECORDS 7
#else
#define SUN_RECORDS 5
#endif
