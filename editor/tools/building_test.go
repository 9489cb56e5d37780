package tools

import (
	"math"
	"slices"
	"testing"

	"slowlight/editor/shelf"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// arm starts the tool of the shelf's item with a title.
func (v *fakeView) arm(tabTitle, title string) {
	v.t.Helper()
	tabs := shelf.Tabs()
	items := tabs[slices.IndexFunc(tabs, func(tab shelf.Tab) bool { return tab.Title == tabTitle })].Items()
	item := items[slices.IndexFunc(items, func(item *shelf.Item) bool { return item.Title == title })]
	tool, err := Add(v.doc, item)
	if err != nil {
		v.t.Fatal(err)
	}
	v.StartTool(tool)
}

func (v *fakeView) draw(from, to Vec3) {
	v.click(from)
	v.tool.Hover(v.pointAt(to))
	v.tool.(DraggingTool).Release(&v.context)
}

func (v *fakeView) object(id string) *objects.Placed {
	v.t.Helper()
	ref := v.context.Run.Ref(id)
	if ref == sim.Nobody {
		v.t.Fatalf("there is no %s (last error: %v) in\n%s", id, v.reported, v.doc.Source().Bytes())
	}
	return v.context.Run.Object(ref).Base()
}

// solidAt is the kind of the first object that holds a place, or "".
func (v *fakeView) solidAt(place Vec3) string {
	run := v.context.Run
	for ref := objects.PlayerRef + 1; ref < v.context.PlacedBodies(); ref++ {
		if run.Body(ref).Contains(spacetime.Vec4{S: place}) {
			return run.Object(ref).Kind().Name
		}
	}
	return ""
}

func TestEveryItemOfTheShelfCanBeAddedTwiceWithNoProblem(t *testing.T) {
	for _, tab := range shelf.Tabs() {
		for _, item := range tab.Items() {
			if item.Placing == shelf.Joins || (item.Kind != nil && item.Kind.Singleton) {
				continue
			}
			doc := newFakeView(t, "id: far, kind: prop, position: [0, 0, -90]").doc
			doc.Changed = nil
			for _, x := range []float64{-20, 20} {
				err := item.Add(doc, shelf.Spot{Place: Vec3{X: x}, To: Vec3{Z: 5}, Words: "a: b"})
				if err != nil || len(doc.Problems()) > 0 {
					t.Errorf("%s: %v, %v in\n%s", item.Title, err, doc.Problems(), doc.Source().Bytes())
				}
			}
		}
	}
}

func TestThingsSitOnWhatTheyAreDroppedOn(t *testing.T) {
	v := newFakeView(t,
		"id: platform, kind: prop, size: [4, 1, 4], position: [-4, 0.5, 0]",
		"id: wall, kind: prop, size: [0.4, 3, 4], position: [4, 1.5, 0]",
		"id: ground, kind: prop, size: [200, 1, 200], position: [0, -0.5, 0]",
		"id: coach, kind: mover, shape: open_carriage, position: [0, 1.9, -8]")
	for _, tc := range []struct {
		tab, title, id string
		click, want    Vec3
	}{
		{tab: "Things", title: "Person", id: "person", click: Vec3{Z: 3}, want: Vec3{Y: 0.9, Z: 3}},
		{tab: "Things", title: "Barrel", id: "barrel", click: Vec3{X: -4, Y: 1}, want: Vec3{X: -4, Y: 1.5}},
		{tab: "Physics", title: "Orb", id: "orb", click: Vec3{X: -3, Y: 1, Z: 1}, want: Vec3{X: -3, Y: 1.3, Z: 1}},
		// At a wall a crate stands on the ground, and a clock hangs.
		{tab: "Things", title: "Crate", id: "crate", click: Vec3{X: 3.8, Y: 2, Z: 1}, want: Vec3{X: 3.3, Y: 0.5, Z: 1}},
		{
			tab: "Physics", title: "Clock", id: "clock",
			click: Vec3{X: 3.8, Y: 2, Z: -1}, want: Vec3{X: 3.74, Y: 2, Z: -1},
		},
		// The carriage's floor is 1.2 m up, and its centre 1.9 m.
		{tab: "Things", title: "Trophy", id: "trophy", click: Vec3{Y: 1.2, Z: -7.5}, want: Vec3{Y: -0.4, Z: 0.5}},
	} {
		v.arm(tc.tab, tc.title)
		v.click(tc.click)
		v.wantVector("the place of the "+tc.id, v.object(tc.id).Position, tc.want)
	}
	v.arm("Puzzle", "Start")
	v.click(Vec3{X: 3.8, Y: 2.8})
	v.wantVector("the player, before the wall", v.doc.Level().Player.Position, Vec3{X: 3, Y: 1.7})
	v.wantVector("the clock's turn", v.object("clock").Rotation, Vec3{Y: -90})
	if on := v.object("trophy").On; on != "coach" {
		t.Errorf("the trophy rides on %q", on)
	}
}

func TestARoomIsClosedAndIsOneUndoStep(t *testing.T) {
	v := newFakeView(t, "id: far, kind: prop, position: [0, 0, -90]")
	v.arm("Build", "Room")
	v.draw(Vec3{X: 3.1, Z: 4}, Vec3{X: -3, Z: -3.9})

	for x := -3.1; x < 3.2; x += 0.2 {
		for z := -4.1; z < 4.2; z += 0.2 {
			isInWall := math.Abs(x) > 2.85 || math.Abs(z) > 3.85
			if got := v.solidAt(Vec3{X: x, Y: 1.7, Z: z}); (got == "prop") != isInWall {
				t.Fatalf("at %.1f, %.1f there is %q in\n%s", x, z, got, v.doc.Source().Bytes())
			}
		}
	}
	if v.doc.SelectedGroup() != "room" || v.tool != nil {
		t.Errorf("the selected group is %q, and the tool %v", v.doc.SelectedGroup(), v.tool)
	}
	v.doc.Undo()
	if v.doc.Modified() {
		t.Error("one undo leaves some of it")
	}
}

func TestADoorFillsTheOpeningThatItMakesInAnyWall(t *testing.T) {
	for _, run := range []Vec3{{X: 4}, {X: -3, Z: 4}, {X: 3, Z: 4}} {
		v := newFakeView(t, "id: far, kind: prop, position: [0, 0, -90]")
		v.arm("Build", "Wall")
		v.click(run.Scale(-1)) // a click at each end does as well as a drag
		v.click(run)
		v.arm("Build", "Door")
		v.click(run.Scale(0.25))

		along := run.Unit()
		door := v.object("door").Position.Dot(along)
		if math.Abs(door-run.Len()/4) > 0.6 {
			t.Errorf("the door is %v m along %v", door, run)
		}
		for u := -run.Len(); u < run.Len(); u += 0.13 {
			for _, y := range []float64{0.05, 2.35, 2.45, 2.95} {
				want := "prop"
				if math.Abs(u-door) < 1 && y < 2.4 {
					want = "door"
				}
				if got := v.solidAt(along.Scale(u).Add(Vec3{Y: y})); got != want {
					t.Fatalf("%v m along and %v m up there is %q in\n%s", u, y, got, v.doc.Source().Bytes())
				}
			}
		}
	}
}

func TestADoorCutsAWallThatWasWrittenByHandAndLeavesItsRidersInPlace(t *testing.T) {
	v := newFakeView(t,
		"id: side, kind: prop, size: [0.4, 3, 8], position: [4, 1.5, 0]",
		"id: clock, kind: clock, on: side, position: [-0.3, 0, -3]")
	v.arm("Physics", "Door")
	v.click(Vec3{X: 3.8, Y: 1, Z: 3.9})

	v.wantVector("the door, clear of the corner", v.object("door").Position, Vec3{X: 4, Y: 1.25, Z: 2.7})
	v.wantVector("the wall behind it", v.object("side").Size, Vec3{X: 0.4, Y: 3, Z: 5.7})
	v.wantVector("the clock", v.context.Centre(v.context.Run.Ref("clock")).S, Vec3{X: 3.7, Y: 1.5, Z: -3})
}

func TestAButtonAndADoorAreWiredWhicheverComesFirst(t *testing.T) {
	v := newFakeView(t, "id: far, kind: door, position: [0, 0, -90]")
	for i, title := range []string{"Door", "Button", "Button", "Button", "Door"} {
		v.arm("Puzzle", title)
		v.click(Vec3{X: 3*float64(i) - 6})
	}
	for _, id := range []string{"button to door", "button2 to far", "button3 to door2"} {
		v.object(id)
	}
}

func TestAWireIsNotLaidOverOneThatDoesTheSame(t *testing.T) {
	for fields, wantObjects := range map[string]int{"": 3, ", speed: 0.5c": 4} {
		v := newFakeView(t,
			"id: button, kind: switch, position: [-4, 0, 0]",
			"id: door, kind: door, position: [4, 0, 0]",
			"id: old, kind: wire, from: button, to: door"+fields)
		v.StartTool(Wire(kindNamed("wire")))
		v.click(Vec3{X: -4})
		v.click(Vec3{X: 4})
		count, selection := len(v.doc.Level().Objects), v.doc.Selection()
		if count != wantObjects || len(selection) != 1 || selection[0] != count-1 {
			t.Errorf("beside a wire with %q there are %d objects, and %v is selected", fields, count, selection)
		}
	}
}

func TestAWireTakesAClickAnywhereInASwitch(t *testing.T) {
	v := newFakeView(t,
		"id: floor, kind: prop, size: [9, 0.1, 9], position: [0, -2, 0]",
		"id: zone, kind: switch, size: 4, position: [-3, 0, 0]",
		"id: door, kind: door, position: [4, 0, 0]")
	v.StartTool(Wire(kindNamed("wire")))
	v.click(Vec3{X: -2, Y: -1, Z: 2})
	v.click(Vec3{X: 4})
	if wire, ok := v.doc.Object(3).(*objects.Wire); !ok || wire.From != "zone" {
		t.Errorf("no wire leads from the switch: %v", v.reported)
	}
}

func TestRailVehiclesTakeTheRailsAndCouple(t *testing.T) {
	v := newFakeView(t, "id: line, kind: prop, shape: track, position: [0, 0.1, -10]")
	for _, tc := range []struct {
		title, id, on string
		click, want   Vec3
	}{
		{title: "Engine", id: "engine", click: Vec3{X: 6, Y: 0.08, Z: -9.4}, want: Vec3{X: 6, Y: 2.2, Z: -10}},
		{title: "Carriage", id: "carriage", on: "engine", click: Vec3{X: -5, Z: -10}, want: Vec3{X: -10.5, Y: -0.1}},
		{title: "Wagon", id: "wagon", on: "engine", click: Vec3{X: -6, Y: 2, Z: -8.6}, want: Vec3{X: -22.5, Y: -1.4}},
	} {
		v.arm("Things", tc.title)
		v.click(tc.click)
		v.wantVector("the place of the "+tc.id, v.object(tc.id).Position, tc.want)
		if on := v.object(tc.id).On; on != tc.on {
			t.Errorf("the %s rides on %q", tc.id, on)
		}
	}
}
