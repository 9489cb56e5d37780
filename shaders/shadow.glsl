// Whether a ray back towards a lamp meets a caster. Vectors are (x, y, z, t) in the image's chart: see scene/records.go.

float minkowski(vec4 a, vec4 b) { return a.w * b.w - dot(a.xyz, b.xyz); }

// A placing is three rows and an offset. It returns the offset's w.
float place(mat4 placing, vec4 x, vec4 back, out vec3 o, out vec3 d) {
	o = (x * placing).xyz + placing[3].xyz;
	d = (back * placing).xyz;
	return placing[3].w;
}

// As integers, floats are in order unless both are negative. A software rasteriser takes three steps to compare floats.
float later(float a, float b) { return intBitsToFloat(max(floatBitsToInt(a), floatBitsToInt(b))); }
float sooner(float a, float b) { return intBitsToFloat(min(floatBitsToInt(a), floatBitsToInt(b))); }

// The range must not start below 0.
vec2 inBox(vec3 o, vec3 d, vec3 reach, vec2 range) {
	vec3 inverse = 1.0 / (d + 1e-30), lo = -o * inverse - reach * abs(inverse), hi = -o * inverse + reach * abs(inverse);
	return vec2(later(later(lo.x, lo.y), later(lo.z, range.x)), sooner(sooner(hi.x, hi.y), sooner(hi.z, range.y)));
}

// Every primitive is the part of its box in which x² + z² + ay² + by + c is not positive. Light from inside one leaves it.
bool blocks(vec3 o, vec3 d, float far, bool endsAtLamp, float primitive) {
	vec2 range = inBox(o, d, vec3(1.0, 1.0, float(primitive != PLATE_NUMBER)), vec2(0.0, far));
	vec3 k = primitive == SPHERE_NUMBER ? vec3(1.0, 0.0, -1.0) : primitive == CONE_NUMBER ? vec3(-0.25, 0.5, -0.25)
		: vec3(0.0, 0.0, primitive == CYLINDER_NUMBER ? -1.0 : -9.0);
	// Along a ray that is steeper than a cone's flank, the sum is least at the end that is nearer the base.
	vec3 slope = d * vec3(1.0, k.x, 1.0);
	float bend = dot(d, slope), least = bend > 0.0 ? (dot(o, slope) + 0.5 * k.y * d.y) * (-1.0 / bend) : -1e30 * d.y;
	vec3 p = o + sooner(later(least, range.x), range.y) * d, end = o + range.y * d;
	return range.x <= range.y && dot(p.xz, p.xz) + (k.x * p.y + k.y) * p.y + k.z <= 0.0
		&& (!endsAtLamp || range.y < far || dot(end.xz, end.xz) + (k.x * end.y + k.y) * end.y + k.z > 0.0);
}

bool placedBlocks(mat4 placing, vec4 x, vec4 back, float far) {
	vec3 o, d;
	float primitive = place(placing, x, back, o, d);
#ifdef POINTS
	return blocks(o, d, far, true, primitive);
#else
	return blocks(o, d, far, false, primitive);
#endif
}

#ifdef CUT_CASTERS
// How far back the ray is still after a cut, and how fast it nears one that is an instant.
vec2 after(vec4 cut, float offset, float kind, vec4 x, vec4 back) {
	vec4 since = x - cut;
	float square = minkowski(since, since), rate = -minkowski(back, cut);
	if (kind == 2.0) return vec2(since.w > 0.0 && square > 0.0 ? -0.5 * square / minkowski(back, since) : 0.0, 0.0);
	return vec2((minkowski(x, cut) - offset) / (rate + 1e-30), rate);
}

// Two placings, of which the second has the mesh's start; two cuts; their offsets and kinds; the box that holds it as
// it sways, and the mesh's faces. As in slab.glsl, the ray is taken as a chord.
bool blocksBetween(int at, vec4 x, vec4 back, float far) {
	vec3 o, d, lastO, lastD;
	float primitive = place(fourRecords(at), x, back, o, d), start = place(fourRecords(at + 4), x, back, lastO, lastD);
	vec4 cuts = record(at + 10), box = record(at + 11);
	vec2 first = after(record(at + 8), cuts.x, cuts.z, x, back), last = after(record(at + 9), cuts.y, cuts.w, x, back);
	vec2 range = inBox(o, d, box.xyz, vec2(cuts.w > 0.0 ? max(last.x, 0.0) : 0.0, cuts.z > 0.0 ? min(first.x, far) : far));
	vec2 since = max((first.x - range) * first.y, 0.0), until = max((range - last.x) * last.y, 0.0);
	vec2 late = cuts.z == 1.0 && cuts.w == 1.0 ? since / (since + until + 1e-30) : vec2(0.0);
	vec3 from = mix(o + range.x * d, lastO + range.x * lastD, late.x), chord = mix(o + range.y * d, lastO + range.y * lastD, late.y) - from;
	bool met = range.x < range.y && box.w == 0.0 && blocks(from - 1e-3 * chord, chord, 1.002, range.y == far, primitive);
#ifdef MESH_CASTERS
	vec2 shares;
	float end = range.x < range.y && box.w > 0.0 ? 1.0 : -1.0;
	met = meshHit(int(start), int(box.w), from, chord, 0.0, end, true, shares) > 0 || met;
#endif
	return met;
}
#endif

// The lists are four records for each plain caster, then twelve for each that is cut. A software rasteriser runs a
// loop's body once more if the test comes first.
bool shaded(int at, int plain, int cut, vec4 x, vec4 back, float far, bool dark) {
	int end = at + plain;
#if NEAR_CASTERS > 0
	dark = placedBlocks(caster0, x, back, far) || dark;
#endif
#if NEAR_CASTERS > 1
	dark = placedBlocks(caster1, x, back, far) || dark;
#endif
#if NEAR_CASTERS > 2
	dark = placedBlocks(caster2, x, back, far) || dark;
#endif
#if NEAR_CASTERS > 3
	dark = placedBlocks(caster3, x, back, far) || dark;
#endif
	at += 4 * NEAR_CASTERS;
#ifdef CASTERS
	do {
		dark = placedBlocks(fourRecords(min(at, end - 4)), x, back, far) && at < end || dark;
		at += 4;
	} while (at < end);
#endif
#ifdef CUT_CASTERS
	at = end;
	end += cut;
	while (at < end && !dark) {
		dark = blocksBetween(at, x, back, far);
		at += 12;
	}
#endif
	return dark;
}
