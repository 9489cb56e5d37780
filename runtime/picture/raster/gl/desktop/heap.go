//go:build !js

package desktop

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void keepHeap(void) {
	mallopt(M_MMAP_THRESHOLD, 32 << 20);  // the most that glibc allows
	mallopt(M_TRIM_THRESHOLD, 128 << 20); // the idle memory that is kept, at most
}
#else
static void keepHeap(void) {}
#endif
*/
import "C"

func (*backend) KeepHeap() { C.keepHeap() }
