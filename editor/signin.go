package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slowlight/editor/glview"
	"slowlight/editor/lesson"
	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/settings"
)

// SignIn shows a session's sign-in page in a window of its own, for a level that is played with no lab window. It tells
// whether the student went on, and did not close it. It must be called on the main thread.
func SignIn(session *class.Session) (goesOn bool, err error) {
	const width, height = 800, 560 // the file chooser must fit

	if err := raster.CheckDisplay(); err != nil {
		return false, err
	}
	application := panels.NewApp()
	panels.ApplyTheme(application, settings.Load())

	signIn := study.NewSignIn(session, func() {})
	window := application.NewWindow("Sign in - " + programName)
	host := panels.NewHost(window)
	host.ReleaseFocus = func() {} // the cursor stays in the form
	host.NearFile = func() string { return session.Path }
	page := lesson.NewSignInPage(host, signIn)
	signIn.Changed = func() {
		if signIn.Shown() {
			page.Sync()
		} else {
			window.Close()
		}
	}

	window.SetContent(container.NewBorder(nil, host.Status, nil, nil, page.Page))
	window.Resize(fyne.NewSize(panels.Em(width), panels.Em(height)))
	window.CenterOnScreen()
	page.Sync()
	glview.ShowAndRun(window)
	return !signIn.Shown(), nil
}
