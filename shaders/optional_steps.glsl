// The long steps of solid.frag. A driver takes longer to read them than to compile a short program, so a program that
// cannot have one gets stand-ins for its functions, which are never run.
//
// A file is included only once, even where #if leaves it out. So all that two of these share must be included before.

#if MAY_HAVE_TIME_SLICE
#include "time_slice.glsl"
#else
#define hitTimeSlice(ray, posed) hitSteady(posed)
#endif

#if MAY_HAVE_LENSING
#include "lensed.glsl"
#else
#define hitLensed(posed) hitSteady(posed)
#endif

#if MAY_HAVE_SECOND_SPECTRUM || MAY_HAVE_PICTURE
#include "decor.glsl"
#include "picture.glsl"
#else
#define inkAt(face) 0.0
#define readPicture(place, blurSquared) vec3(0.0)
#define modelPicture() vec3(0.0)
#endif

#if MAY_HAVE_AMBIENT
#include "ambient.glsl"
#else
#define ambientColour(paint, shift, motion, normal) vec3(0.0)
#endif

#if MAY_HAVE_LAMPS
#include "lamps.glsl"
#else
#define lightOfLamps(ray, posed, hit, facing, markings, doppler) vec3(0.0)
#endif
