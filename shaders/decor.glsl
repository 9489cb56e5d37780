// surface.Chart and Decor.Inked, with each pattern averaged over the pixel so that it does not shimmer far away.
uniform sampler2D stencil;
uniform float stencilFit; // its width over its height if it keeps that, else 0

struct Spot {
	vec2 place, reach; // from the face's middle, and to its corner
	vec2 blurSquared;  // of the pixel's size
};

// In units of the solid's largest half extent. change is the square of how p differs from one pixel to the next.
Spot chart(vec3 p, vec3 n, vec3 change, bool behind) {
	const float PI = 3.14159265;
	vec3 h = extent.xyz, q = p * h, w = change * (h * h);
	float r = 0.5 * (h.x + h.z), perRing = 1.0 / max(dot(p.xz, p.xz), 1e-8);
#if defined(PLATE)
	return Spot(vec2(behind ? -q.x : q.x, q.y), h.xy, w.xy);
#elif defined(SPHERE)
	return Spot(vec2(atan(p.x, p.z) * r, atan(p.y, length(p.xz)) * h.y), PI * vec2(r, 0.5 * h.y), vec2(w.x + w.z, w.y) * perRing);
#else
	if (n.x == 0.0 && n.z == 0.0) return Spot(vec2(q.x, -sign(n.y) * q.z), h.xz, w.xz);
#if defined(BOX) || defined(MODEL)
	if (n.x != 0.0) return Spot(vec2(-sign(n.x) * q.z, q.y), h.zy, w.zy);
	return Spot(vec2(sign(n.z) * q.x, q.y), h.xy, w.xy);
#else
	return Spot(vec2(atan(p.x, p.z) * r, q.y), vec2(PI * r, h.y), vec2((w.x + w.z) * perRing, w.y));
#endif
#endif
}

// The mean, over the width blur about x, of a comb that is 1 within width/2 of each whole number.
vec2 comb(vec2 x, float width, vec2 blur) {
	vec2 lo = fract(x + 0.5 * width) - 0.5 * blur, hi = lo + blur;
	return ((floor(hi) - floor(lo)) * width + min(fract(hi), width) - min(fract(lo), width)) / blur;
}

float inked(Spot s) {
	vec2 cell = (s.place + s.reach) * extent.w, blur = max(sqrt(s.blurSquared) * extent.w, 1e-4);
#if PATTERN == 1 || PATTERN == 2 || PATTERN == 5
	vec2 odd = comb(0.5 * cell + 0.25, 0.5, 0.5 * blur);
	float ink = PATTERN == 1 ? odd.x + odd.y - 2.0 * odd.x * odd.y : PATTERN == 2 ? odd.x : odd.y;
#elif PATTERN == 3
	vec2 line = comb(cell, GRID_LINE, blur);
	float ink = line.x + line.y - line.x * line.y;
#elif PATTERN == 4
	float height = 0.5 + 0.5 * s.place.y / s.reach.y;
	float ink = max(height < RULER_LONG ? comb(cell, RULER_LINE, blur).x : 0.0,
		height < RULER_SHORT ? comb(10.0 * cell, 5.0 * RULER_LINE, 10.0 * blur).x : 0.0);
#else
	float ink = 0.0;
#endif
#ifdef STENCIL
	vec2 reach = stencilFit == 0.0 ? s.reach : STENCIL_FILL * min(s.reach.x / stencilFit, s.reach.y) * vec2(stencilFit, 1.0);
	vec2 size = 0.5 * sqrt(s.blurSquared) / reach;
	bool on = stencilFit == 0.0 || all(lessThan(abs(s.place), reach)); // seen small, writing blurs into its border
	ink = max(ink, float(on) * textureGrad(stencil, 0.5 + vec2(0.5, -0.5) * s.place / reach, vec2(size.x, 0.0), vec2(0.0, size.y)).r);
#endif
	return ink;
}
