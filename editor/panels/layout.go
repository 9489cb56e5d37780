package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// AtLeast gives an object a least width and height, which grow with the size of text.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(leastSizeLayout{width: width, height: height}, object)
}

// A leastSizeLayout fills a container with its one object.
type leastSizeLayout struct{ width, height float32 }

func (l leastSizeLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(fyne.NewSize(Em(l.width), Em(l.height)))
}

func (leastSizeLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// SetVisible shows or hides an object, and has the window painted only if that changes it.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}
