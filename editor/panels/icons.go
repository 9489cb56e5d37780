package panels

import (
	"fmt"

	"fyne.io/fyne/v2"
)

// The SVG paths, for LineIcon, that stand for a group and for what is locked.
const (
	GroupIcon = "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 7h6v6H7zM13 11h4v6h-6v-4"
	LockIcon  = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4"
)

const lineIconSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s" fill="none" ` +
	`stroke="#3d8be8" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>`

// lineIcons holds each icon by its path. Fyne caches pictures by name, so each has a name of its own.
var lineIcons = map[string]fyne.Resource{}

// LineIcon strokes an SVG path on a square of 24, in a colour that shows on light and dark alike.
func LineIcon(path string) fyne.Resource {
	if lineIcons[path] == nil {
		name := fmt.Sprintf("line%d.svg", len(lineIcons))
		lineIcons[path] = fyne.NewStaticResource(name, fmt.Appendf(nil, lineIconSVG, path))
	}
	return lineIcons[path]
}
