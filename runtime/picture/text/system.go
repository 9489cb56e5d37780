//go:build !js

package text

import (
	"io"
	"log"
	"os"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// systemFace is an installed font that has a rune if any does, preferring a regular sans-serif one. It may be nil.
func systemFace(r rune) *font.Face { return systemFonts().ResolveFace(r) }

// systemFonts scans what is installed, which can take seconds the first time. After that an index on disk spares it.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})

	// The scan fails unless it can write its index.
	folder, err := os.UserCacheDir()
	if err != nil || !canWriteIn(folder) {
		folder, err = os.MkdirTemp("", "fonts")
		if err != nil {
			return fonts
		}
		defer os.RemoveAll(folder)
	}
	_ = fonts.UseSystemFonts(folder) // with no fonts, text shows boxes
	return fonts
})

func canWriteIn(folder string) bool {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return false
	}
	probe, err := os.MkdirTemp(folder, "probe")
	return err == nil && os.Remove(probe) == nil
}
