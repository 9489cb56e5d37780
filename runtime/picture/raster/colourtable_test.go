package raster

import (
	"testing"

	"slowlight/runtime/physics/spectrum"
)

func TestTheColourTableTakesBackOnlyRowsThatAreIdle(t *testing.T) {
	table := &colourTable{rowOf: map[spectrum.Spectrum]int{}}
	paint := func(i int) spectrum.Spectrum { return spectrum.NewPaint(spectrum.RGB{}, float64(i+1), 0) }
	const shared = tableRows - firstSharedRow

	table.nextFrame()
	for i := range shared + 1 {
		row, ok := table.rowFor(paint(i))
		if ok != (i < shared) || (ok && row != firstSharedRow+i) {
			t.Fatalf("paint %d got row %d, %v", i, row, ok)
		}
	}

	table.nextFrame()
	if _, ok := table.rowFor(paint(shared)); ok {
		t.Error("a row of the frame before was taken")
	}
	table.rowFor(paint(0))

	table.nextFrame()
	if row, ok := table.rowFor(paint(shared)); !ok || row != firstSharedRow+1 {
		t.Errorf("got row %d, %v; want the first that has been idle", row, ok)
	}
	if row, _ := table.rowFor(paint(1)); row == firstSharedRow+1 {
		t.Error("two paints have one row")
	}
}
