package panels

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestEscapeClosesADialogOfAnyHost(t *testing.T) {
	host := NewHost(test.NewTempApp(t).NewWindow(""))
	host.Tell("A title", "Some words")
	if !host.HasOverlay() {
		t.Fatal("no dialog opened")
	}
	host.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if host.HasOverlay() {
		t.Error("the dialog is still open")
	}
}
