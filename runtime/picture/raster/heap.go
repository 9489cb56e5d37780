package raster

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void keepHeap(void) { mallopt(M_MMAP_THRESHOLD, 32 << 20); mallopt(M_TRIM_THRESHOLD, 128 << 20); }
#else
static void keepHeap(void) {}
#endif
*/
import "C"

// keepHeap is for llvmpipe, which frees its lists after each frame. glibc would give their pages back, and fault them in again.
func keepHeap() { C.keepHeap() }
