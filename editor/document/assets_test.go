package document

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"slowlight/objects/field"
)

// writePicture writes a square PNG file. The tests tell pictures apart by their sides.
func writePicture(t *testing.T, path string, side int) {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))))
	must(t, os.WriteFile(path, file.Bytes(), 0o644))
}

func (d *Document) textureSlot(entry int) Slot {
	material := d.slot(entry, "material")
	return material.Child(*field.Find(field.Inside(material.Field.Value), "texture"))
}

func (d *Document) textureSide(t *testing.T, entry int) int {
	t.Helper()
	picture, err := d.assets.Picture(d.Object(entry).Base().Material.Texture)
	must(t, err)
	return picture.Rect.Dx()
}

func TestPicturesGoWhereTheLevelGoesAndOverwriteNothing(t *testing.T) {
	chosen := filepath.Join(t.TempDir(), "wall é.png")
	writePicture(t, chosen, 3)
	namesake := filepath.Join(t.TempDir(), "wall é.png")
	writePicture(t, namesake, 5)
	namesakeBefore := contents(t, namesake)

	d := mustOpen(t, "empty")
	must(t, d.ChooseFile(d.textureSlot(0), chosen))
	must(t, os.RemoveAll(filepath.Dir(chosen)))

	for _, folder := range []string{t.TempDir(), filepath.Dir(namesake)} {
		must(t, d.SaveAs(filepath.Join(folder, "a.yaml")))
		reopened := mustOpen(t, d.Path())
		if reopened.textureSide(t, 0) != 3 || d.Modified() {
			t.Errorf("in %s:\n%s", folder, reopened.text())
		}
	}
	if contents(t, namesake) != namesakeBefore {
		t.Error("another picture was overwritten")
	}
}
