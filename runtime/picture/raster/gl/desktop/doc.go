// Package desktop makes OpenGL 3.3 core contexts, as backends for package gl: in a GLFW window, or with no display.
// It needs cgo, and is empty in a browser.
package desktop
