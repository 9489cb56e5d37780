package desktop

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>

// EGL is loaded by hand, so that the program starts where it is missing and builds without its headers.
typedef void *Handle;
static Handle (*getProcAddress)(const char *);
static Handle display;

static Handle procAddress(const char *name) { return getProcAddress(name); }

// EGL(result, Name, parameter types...) is the function eglName.
#define EGL(result, name, ...) ((result (*)(__VA_ARGS__))getProcAddress("egl" #name))

enum {
	EGL_NONE = 0x3038,
	EGL_OPENGL_API = 0x30A2,
	EGL_CONTEXT_MAJOR_VERSION = 0x3098,
	EGL_CONTEXT_MINOR_VERSION = 0x30FB,
	EGL_CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
	EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT = 1,
	EGL_PLATFORM_DEVICE_EXT = 0x313F,
	EGL_PLATFORM_SURFACELESS_MESA = 0x31DD,
	MAX_DEVICES = 8,
};

// contextOn makes a context on one platform's display, and makes it current. It returns NULL if it cannot.
static Handle contextOn(int platform, Handle device) {
	display = EGL(Handle, GetPlatformDisplayEXT, int, Handle, Handle)(platform, device, NULL);
	if (!display) return NULL;

	int initialised = EGL(int, Initialize, Handle, Handle, Handle)(display, NULL, NULL);
	if (!initialised) return NULL;

	int attributes[] = {
		EGL_CONTEXT_MAJOR_VERSION, 3,
		EGL_CONTEXT_MINOR_VERSION, 3,
		EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
		EGL_NONE,
	};
	EGL(int, BindAPI, int)(EGL_OPENGL_API);
	Handle context = EGL(Handle, CreateContext, Handle, Handle, Handle, int *)(display, NULL, NULL, attributes);
	if (!context) return NULL;

	int current = EGL(int, MakeCurrent, Handle, Handle, Handle, Handle)(display, NULL, NULL, context);
	return current ? context : NULL;
}

static int loadEGL(void) {
	Handle library = dlopen("libEGL.so.1", RTLD_NOW);
	if (!library) return 0;

	getProcAddress = dlsym(library, "eglGetProcAddress");
	return getProcAddress != NULL;
}

// openContext returns NULL if it fails. Mesa has a surfaceless platform; other drivers list devices.
static Handle openContext(void) {
	if (!getProcAddress("eglGetPlatformDisplayEXT")) return NULL;

	Handle context = contextOn(EGL_PLATFORM_SURFACELESS_MESA, NULL);
	if (context || !getProcAddress("eglQueryDevicesEXT")) return context;

	Handle devices[MAX_DEVICES];
	int count = 0;
	EGL(int, QueryDevicesEXT, int, Handle *, int *)(MAX_DEVICES, devices, &count);
	for (int i = 0; i < count && !context; i++) {
		context = contextOn(EGL_PLATFORM_DEVICE_EXT, devices[i]);
	}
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

	"slowlight/runtime/picture/raster/gl"
)

// Headless makes a context that needs no display. It locks the calling goroutine to its thread until Close.
func Headless() (gl.Backend, error) {
	if C.loadEGL() == 0 {
		return nil, gl.Unavailable(errors.New("libEGL.so.1 is missing"))
	}

	runtime.LockOSThread()
	context := C.openContext()
	if context == nil {
		runtime.UnlockOSThread()
		return nil, gl.Unavailable(errors.New("no EGL driver offers it"))
	}
	return newBackend(eglProcAddress, func() {
		C.closeContext(context)
		runtime.UnlockOSThread()
	})
}

func eglProcAddress(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return unsafe.Pointer(C.procAddress(text))
}
