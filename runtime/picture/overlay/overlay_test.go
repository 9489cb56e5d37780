package overlay

import (
	"math"
	"testing"
)

func TestAFrameWithChangingNumbersMakesNoGarbage(t *testing.T) {
	var list List
	beta := 0.123456789
	frame := func() {
		list.Reset()
		speed := list.Fraction(beta)
		list.Label(0, 0, 0, 0, 15, White, list.Join("speed ", speed), list.Join("速度 ", speed))
		list.Label(0, 0, 0, 0, 15, White, list.Wrap("0123456789 प्रकाश धीमा है\n\u0636\u0648\u0621 light", 15, 40)...)
		beta += 0.0071
	}

	frame()
	if allocations := testing.AllocsPerRun(50, frame); allocations > 0 {
		t.Errorf("a frame makes %v objects", allocations)
	}
}

func TestALineThatIsReadFromTheRightIsAlignedThere(t *testing.T) {
	const size, perQuad = 20, 6
	var list List
	list.Reset()
	list.Label(0, 0, 0, 0, size, White, "a much longer line", "\u0627")

	panelRight := float64(list.Vertices[1].X)
	letterLeft := float64(list.Vertices[len(list.Vertices)-perQuad].X)
	if math.Abs(panelRight-letterLeft) > size {
		t.Errorf("the letter is at %v, and the panel ends at %v", letterLeft, panelRight)
	}
}

// fillAtlas draws so many different Chinese characters, and returns how many were left out.
func fillAtlas(list *List, first rune, count int) int {
	const size, perQuad = 40, 6
	list.Reset()
	for r := range rune(count) {
		list.Text(string(first+r), 0, 0, size, White)
	}
	return count - len(list.Vertices)/perQuad
}

func TestTheAtlasKeepsWhatIsInUseAndDropsTheRest(t *testing.T) {
	const crowded = 450 // two thirds of the atlas
	var list List
	fillAtlas(&list, '一', crowded)
	version := list.Atlas.Version
	for range 3 {
		if missing := fillAtlas(&list, '一', crowded); missing > 0 || list.Atlas.Version != version {
			t.Fatalf("the same frame again lacks %d glyphs, or has changed the atlas", missing)
		}
	}

	for frame := range rune(30) {
		if missing := fillAtlas(&list, '光'+40*frame, 40); missing > 0 {
			t.Fatalf("frame %d lacks %d glyphs", frame, missing)
		}
	}
}
