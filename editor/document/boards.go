package document

import (
	"slowlight/levels"
	"slowlight/objects/quantity"
)

// IsBoard tells whether an entry is there to show something: a sign, or scenery with writing on it.
func (d *Document) IsBoard(entry int) bool {
	object := d.Object(entry)
	if object == nil || !object.Kind().Scenery || object.Base().Model != "" {
		return false
	}
	return object.Base().Shape == "sign" || object.Base().Material.Text != ""
}

// PutPicture shows a file's picture on a board, in place of its writing. The board keeps its height, and takes the
// width that leaves the picture unstretched. The aspect is the picture's width over its height.
func (d *Document) PutPicture(entry int, file string, aspect float64) error {
	placed := d.Object(entry).Base()
	face := placed.Form().Solids[0].Half
	size := placed.Size
	size.X = quantity.Round(size.X*aspect*face.Y/face.X, quantity.TextDigits)

	path := levels.EntryPath(entry)
	material := path.With("material")
	return d.WithFile(file, func(name string) error {
		return d.Edit("Put up a picture", func(draft *levels.Draft) {
			draft.Set(material.With("texture"), levels.Quote(name))
			d.removeFields(draft, material, "text", "stencil")
			if !d.hasFormula(entry, "size") {
				draft.Set(path.With("size"), quantity.Length.FormatVector(size))
			}
		})
	})
}
