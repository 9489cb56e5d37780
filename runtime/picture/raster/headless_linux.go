package raster

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>

// EGL is loaded by hand, so that the program starts where it is missing and builds without its headers.
typedef void *Handle;
static Handle (*getProc)(const char *);
static Handle display;
static Handle procAddress(const char *name) { return getProc(name); }
#define EGL(result, name, ...) ((result (*)(__VA_ARGS__))getProc("egl" #name))

enum {
	NONE = 0x3038, OPENGL_API = 0x30A2, MAJOR = 0x3098, MINOR = 0x30FB, PROFILE = 0x30FD, CORE = 1,
	PLATFORM_DEVICE = 0x313F, PLATFORM_SURFACELESS = 0x31DD, MOST_DEVICES = 8,
};

static Handle contextOn(int platform, Handle native) {
	int wanted[] = {MAJOR, 3, MINOR, 3, PROFILE, CORE, NONE};
	display = EGL(Handle, GetPlatformDisplayEXT, int, Handle, Handle)(platform, native, NULL);
	if (!display || !EGL(int, Initialize, Handle, Handle, Handle)(display, NULL, NULL)) return NULL;
	EGL(int, BindAPI, int)(OPENGL_API);
	Handle context = EGL(Handle, CreateContext, Handle, Handle, Handle, int *)(display, NULL, NULL, wanted);
	return context && EGL(int, MakeCurrent, Handle, Handle, Handle, Handle)(display, NULL, NULL, context) ? context : NULL;
}

// openContext returns NULL and says why if it fails. Mesa has a surfaceless platform; other drivers list devices.
static Handle openContext(const char **why) {
	Handle library = dlopen("libEGL.so.1", RTLD_NOW), devices[MOST_DEVICES];
	*why = "libEGL.so.1 is missing";
	if (!library || !(getProc = dlsym(library, "eglGetProcAddress"))) return NULL;
	*why = "no EGL driver offers it";
	if (!getProc("eglGetPlatformDisplayEXT")) return NULL;
	Handle context = contextOn(PLATFORM_SURFACELESS, NULL);
	int count = 0;
	if (!context && getProc("eglQueryDevicesEXT")) EGL(int, QueryDevicesEXT, int, Handle *, int *)(MOST_DEVICES, devices, &count);
	for (int i = 0; i < count && !context; i++) context = contextOn(PLATFORM_DEVICE, devices[i]);
	return context;
}

static void closeContext(Handle context) {
	EGL(int, MakeCurrent, Handle, Handle, Handle, Handle)(display, NULL, NULL, NULL);
	EGL(int, DestroyContext, Handle, Handle)(display, context);
}
*/
import "C"

import (
	"errors"
	"runtime"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Headless makes a renderer that needs no display. It locks the calling goroutine to its thread until Close.
func Headless() (*Renderer, error) {
	runtime.LockOSThread()
	var why *C.char
	context := C.openContext(&why)
	if context == nil {
		runtime.UnlockOSThread()
		return nil, noOpenGL(errors.New(C.GoString(why)))
	}
	release := func() {
		C.closeContext(context)
		runtime.UnlockOSThread()
	}
	err := gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer {
		text := C.CString(name)
		defer C.free(unsafe.Pointer(text))
		return unsafe.Pointer(C.procAddress(text))
	})
	if err != nil {
		release()
		return nil, noOpenGL(err)
	}
	return newRenderer(release), nil
}
