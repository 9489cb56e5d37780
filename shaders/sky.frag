// The sky. Its pose gives each ray's direction in the world or, near a hole, in the lens's axes.
#include "ray.glsl"
#include "colour.glsl"
#ifdef LENS
#include "hole.glsl"
#endif

void main() {
	readAhead();
	float receivedRate;
	vec3 ray = pixelRay(receivedRate);
	vec4 d = alongX * ray.x + alongY * ray.y + alongBow * ray.z + alongOne;
	float doppler = receivedRate / d.w;
#ifdef LENS
	float off = length(d.yz), angle = atan(off, -d.x), sine = off / length(d.xyz), row = fanRow(angle), sweep = textureLod(fan, vec2(0.0, row), 0.0).z;
	vec2 side = (d.yz + vec2(1e-30, 0.0)) / (off + 1e-30);
	d = vec4(worldFromLens * vec3(cos(sweep), sin(sweep) * side), 1.0);
#endif
	float haze = 0.0;
	vec3 pictured = vec3(0.0);
#ifdef DECOR
	float low = 1.0 - max(d.y / d.w, 0.0); // surface.Haze
	haze = low * low * low * low;
#endif
#ifdef PICTURE
	vec2 place = vec2(atan(d.x, -d.z), -2.0 * atan(d.y, length(d.xz))) / 3.14159265; // surface.PanoramaPlace
	pictured = textureLod(picture, 0.5 + 0.5 * place, 0.0).rgb;
#endif
	vec3 colour = shifted(doppler, haze, pictured, vec3(0.0), vec3(0.0));
#ifdef LENS
	gl_FragDepth = angle > eye.z ? SKY_DEPTH : depthOf(1e28);
	colour = angle > eye.z ? colour : vec3(0.0);
#ifdef DISC
	float heat, emitted, delay;
	if (hitDisc(side, sine, row, sweep, heat, emitted, delay)) {
		doppler /= emitted;
#ifdef FALSE_COLOURS
		colour = rowColour(vec4(1.0, BAND_SCALE, MAP_ROW, 1.0), doppler);
#else
		float gain = heat * heat * (SEARCHLIGHT ? doppler * doppler : 1.0);
		colour = rowColour(vec4(heat, BAND_SCALE, BLACK_BODY_ROW, gain * gain), DOPPLER ? doppler : 1.0);
#endif
		gl_FragDepth = depthOf(delay * eye.w);
	}
#endif
#endif
	show(colour, bright.w);
}
