// The records that every pixel of a patch reads. A software rasteriser takes longer to fetch one than to use it, so there
// the vertex shader does, and passes them on. AHEAD is defined by the stage that includes this.
#ifdef ONE_SUN
AHEAD(vec4, sunHead, vec4(record(list).x, camera.w, record(list).zw))
AHEAD(vec4, sunMotion, record(list + SUN_RECORDS - 2) * vec4(1.0, 1.0, 1.0, exposure))
#endif
#if NEAR_CASTERS > 0
AHEAD(mat4, caster0, fourRecords(list + SUN_RECORDS))
#endif
#if NEAR_CASTERS > 1
AHEAD(mat4, caster1, fourRecords(list + SUN_RECORDS + 4))
#endif
#if NEAR_CASTERS > 2
AHEAD(mat4, caster2, fourRecords(list + SUN_RECORDS + 8))
#endif
#if NEAR_CASTERS > 3
AHEAD(mat4, caster3, fourRecords(list + SUN_RECORDS + 12))
#endif
#ifdef PICTURE_CURVES
AHEAD(mat3x4, redCurves, threeRecords(int(colour0.z)))
AHEAD(mat3x4, greenCurves, threeRecords(int(colour0.z) + 3))
AHEAD(mat3x4, blueCurves, threeRecords(int(colour0.z) + 6))
#endif
