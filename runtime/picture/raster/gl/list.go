package gl

import "image"

// A List is a long row of texels of 16 bytes, which shaders fetch by their indexes.
type List interface {
	// Upload replaces the list by some parts, one after another. It reports false if they are too long for the driver.
	Upload(parts [][]byte) bool
	// Bind lets the samplers of a unit read what was last uploaded.
	Bind(unit Unit)
}

// ListWidth is the width of the texture that holds a list from NewList. It is the widest that WebGL 2 promises.
const ListWidth = 2048

const (
	listRowSize = ListWidth * vec4Size
	// maxStagedRows bounds the memory in which rows are put together. More rows than this take more than one call.
	maxStagedRows = 256
)

// NewList makes a list that is folded into the rows of a 2D texture, since WebGL 2 has no texture buffers.
func (d *Device) NewList(format Format) List {
	return &textureList{device: d, format: format}
}

type textureList struct {
	device  *Device
	format  Format
	texture *Texture
	rows    int

	staged  []byte // on its way to the texture
	nextRow int    // where that goes
}

func (l *textureList) Upload(parts [][]byte) bool {
	if !l.reserve(rowsFor(Texels(parts) * vec4Size)) {
		return false
	}

	l.nextRow = 0
	const maxStaged = maxStagedRows * listRowSize
	for _, part := range parts {
		for len(part) > 0 {
			taken := min(len(part), maxStaged-len(l.staged))
			l.staged = append(l.staged, part[:taken]...)
			part = part[taken:]
			if len(l.staged) == maxStaged {
				l.writeStaged()
			}
		}
	}
	l.writeStaged()
	return true
}

func (l *textureList) reserve(rows int) bool {
	maxRows := l.device.driver.MaxTextureSize
	if rows > maxRows {
		return false
	}
	if l.texture != nil && rows <= l.rows {
		return true
	}

	l.rows = min(rows+rows/4+1, maxRows) // with room to grow
	l.texture.Free()
	l.texture = l.device.NewTexture(l.format, Nearest, image.Pt(ListWidth, l.rows), nil)
	return true
}

// writeStaged sends the staged bytes as whole rows.
func (l *textureList) writeStaged() {
	rows := rowsFor(len(l.staged))
	if rows == 0 {
		return
	}
	missing := rows*listRowSize - len(l.staged)
	l.staged = append(l.staged, padding[:missing]...)

	l.texture.Write(image.Rect(0, l.nextRow, ListWidth, l.nextRow+rows), l.staged)
	l.nextRow += rows
	l.staged = l.staged[:0]
}

// padding fills up the last row.
var padding [listRowSize]byte

func (l *textureList) Bind(unit Unit) { l.texture.Bind(unit) }

func rowsFor(size int) int { return (size + listRowSize - 1) / listRowSize }

// Texels is the length of the list that some parts make.
func Texels(parts [][]byte) (count int) {
	for _, part := range parts {
		count += len(part) / vec4Size
	}
	return count
}
