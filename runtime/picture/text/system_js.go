package text

import "github.com/go-text/typesetting/font"

// systemFace finds nothing, since a page cannot read the system's fonts. It can fetch some, and call AddFont.
func systemFace(rune) *font.Face { return nil }
