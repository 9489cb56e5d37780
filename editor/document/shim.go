package document

import "slowlight/objects"

// Connect lays a wire between two objects, and selects it.
//
//go:fix inline
func (d *Document) Connect(from, to string) error {
	return d.AddLink(objects.KindNamed("wire"), from, to)
}
