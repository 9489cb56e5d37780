package document

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func (d *Document) run(t *testing.T) measure.Report {
	t.Helper()
	if d.Problems() != nil {
		t.Fatalf("%v\n%s", d.Problems(), d.text())
	}
	w := worldtest.Start(t, d.Plan())
	must(t, w.Settle(t.Context(), w.Metres(w.Level.Duration)))
	return measure.Run(w, w.Metres(w.Level.Duration), spacetime.AtRest)
}

func TestADrawnPathIsFollowedAtItsSpeed(t *testing.T) {
	for _, speed := range []string{"0.6c", "6", "= beta * c"} {
		d := onDisk(t, "format: 1\nduration: 3\nparams: {beta: 0.6}\n"+worldtest.Objects("id: a, kind: mover, position: [1, 2, 3], velocity: [1, 0, 0]"))
		must(t, d.Follow(0, Route{Points: []spacetime.Vec3{{X: 3}, {X: 3, Z: 4}, {}}, Speed: speed}))
		end := d.run(t).Objects[1] // 12 m take 2 s, at 0.8 of the world's rate
		worldtest.Near(t, "its clock", end.ProperTime, 2.6, 1e-11)
		worldtest.Near(t, "where it stops", end.Position[0]+end.Position[2], 4, 1e-11)
		if d.Set("beta", 0.8); speed[0] == '=' {
			worldtest.Near(t, "its clock at 0.8c", d.run(t).Objects[1].ProperTime, 1.5*0.6+1.5, 1e-11)
		}
		if d.Follow(0, Route{Points: []spacetime.Vec3{{X: 3}}, Speed: "1c"}) == nil {
			t.Error("a path at c was taken")
		}
	}
}

func TestEveryAssemblyCanBePlacedTwice(t *testing.T) {
	d, err := Open("empty")
	must(t, err)
	for i, a := range slices.Concat(Assemblies(), Assemblies()) {
		must(t, d.Place(a, spacetime.V(0, 0, -10*float64(i))))
	}
	ticks := slices.DeleteFunc(d.run(t).Events, func(e measure.Event) bool { return e.Object != "bottom2" })
	worldtest.Near(t, "the second light clock's tick", ticks[2].T-ticks[1].T, spacetime.Moving(spacetime.Vec3{X: 0.3}).T, 1e-9)
}

func picture(t *testing.T, path string, side int) {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))))
	must(t, os.WriteFile(path, file.Bytes(), 0o644))
}

func (d *Document) texture(entry int) Slot {
	material := d.slot(entry, "material")
	return material.Child(*objects.Find(objects.Inside(material.Field.Value), "texture"))
}

func (d *Document) textureSide(t *testing.T, entry int) int {
	t.Helper()
	p, err := d.assets.Picture(d.Object(entry).Base().Material.Texture)
	must(t, err)
	return p.Rect.Dx()
}

func TestPicturesGoWhereTheLevelGoesAndOverwriteNothing(t *testing.T) {
	d, err := Open("empty")
	must(t, err)
	elsewhere, first, second := t.TempDir(), t.TempDir(), t.TempDir()
	picture(t, filepath.Join(elsewhere, "wall é.png"), 3)
	picture(t, filepath.Join(second, "wall é.png"), 5)
	other := contents(t, filepath.Join(second, "wall é.png"))
	must(t, d.Choose(d.texture(0), filepath.Join(elsewhere, "wall é.png")))
	must(t, os.RemoveAll(elsewhere))
	for _, folder := range []string{first, second} {
		must(t, d.SaveAs(filepath.Join(folder, "a.yaml")))
		again, err := Open(d.Path())
		if must(t, err); again.textureSide(t, 0) != 3 || d.Modified() {
			t.Errorf("in %s:\n%s", folder, again.text())
		}
	}
	if contents(t, filepath.Join(second, "wall é.png")) != other {
		t.Error("another picture was overwritten")
	}
}

func TestAUsersAssemblyTakesWhatItNeeds(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	d := onDisk(t, "format: 1\nparams: {beta: 0.6, unused: 1}\n"+worldtest.Objects("id: s, kind: switch, position: [10, 1, 0]",
		"id: l, kind: lamp, on: cart, material: {texture: a.png}", "id: w, kind: wire, from: s, to: l", "id: far, kind: door", "id: x, kind: wire, from: s, to: far",
		`id: cart, kind: mover, position: [20, 1, 0], velocity: ["= beta * c", 0, 0]`))
	picture(t, filepath.Join(filepath.Dir(d.Path()), "a.png"), 7)
	d.Select(0, 5)
	if must(t, d.SaveAssembly("../my: rig")); d.Modified() || d.SaveAssembly("../MY: rig") == nil {
		t.Error("the level changed, or the name was taken twice")
	}
	all, other := Assemblies(), onDisk(t, "format: 1\n")
	must(t, other.Place(all[len(all)-1], spacetime.V(1, 0, 2)))
	if cart := other.run(t).Objects[4]; other.Entries() != 4 || cart.Velocity[0] != 6 || other.Object(0).Base().Position != spacetime.V(-4, 1, 2) ||
		other.textureSide(t, 1) != 7 || len(other.Level().Params) != 1 {
		t.Errorf("got\n%s", other.text())
	}
}

func TestARideKeepsAFormulaAndDropsAMass(t *testing.T) {
	d := onDisk(t, "format: 1\n"+worldtest.Objects(`id: a, kind: mover, mass: 1, sticky: true, position: ["= 2 * 2", 0, 0]`, "id: cart, kind: mover"))
	d.Select(0)
	must(t, d.Apply(Gesture{"position", spacetime.V(-3, 1, 0), "cart"}))
	if !strings.Contains(d.text(), `{id: a, kind: mover, position: ["= 2 * 2 - 3", 1, 0], on: cart}`) {
		t.Errorf("got\n%s", d.text())
	}
}

func TestADraggedNumberIsOneStepOrNone(t *testing.T) {
	d := onDisk(t, wired)
	for _, cancel := range []bool{true, false} {
		drag := d.Begin()
		for _, size := range []string{"2", "-1", "2*3"} {
			_ = drag.Try(func() error { return d.Write(d.slot(0, "size"), size) })
		}
		if d.Object(0).Base().Size.X != 6 {
			t.Errorf("got\n%s", d.text())
		}
		if cancel {
			drag.Cancel()
		} else {
			d.Undo()
		}
		if d.Modified() || d.CanUndo() || d.Object(0).Base().Size.X != 1 {
			t.Errorf("cancel %v leaves\n%s", cancel, d.text())
		}
	}
}

func TestEarlierSavesAreKeptElsewhere(t *testing.T) {
	d := onDisk(t, wired)
	for i := range 15 {
		must(t, os.Chtimes(d.Path(), time.Time{}, time.Unix(int64(1e9+i), 0)))
		must(t, d.Rename(0, fmt.Sprint("v", i)))
		must(t, d.Save())
	}
	files, _ := os.ReadDir(filepath.Dir(d.Path()))
	if all := d.Backups(); len(all) != 10 || len(files) != 1 || d.Restore(all[2]) != nil || d.ID(0) != "v11" || d.Undo() == "" || d.ID(0) != "v14" {
		t.Errorf("%d backups, %d files, and\n%s", len(all), len(files), d.text())
	}
}

func TestPasteLandsAtThePointer(t *testing.T) {
	d := onDisk(t, "format: 1\n"+worldtest.Objects("id: a, kind: prop, position: [1, 5, 0]", "id: b, kind: prop, position: [3, 5, 0]"))
	d.SelectAll()
	if must(t, d.Paste(d.Copy(), &spacetime.Vec3{X: 10, Z: 4})); !slices.Equal(d.source.Words(levels.Path{"objects", 3, "position"}), []string{"11", "5", "4"}) {
		t.Errorf("got\n%s", d.text())
	}
}
