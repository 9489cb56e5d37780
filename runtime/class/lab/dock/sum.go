package dock

import (
	"slices"

	"slowlight/runtime/class/lab/labrun"
)

// The sum is the particles whose totals are read, and which the energy-momentum diagram draws.

// SumIDs are those that are ticked, or else those of a selection of several. With none, the sum is of everything. They
// are as measure.Particles.Named takes them.
func (d *Dock) SumIDs(run *labrun.Run) []string {
	if !run.HasFourMomenta() {
		return nil
	}
	if d.ticked != nil {
		return d.ticked
	}
	var ids []string
	for _, entry := range d.host.Selection() {
		for _, body := range run.BodiesOf(entry) {
			ids = append(ids, run.Body(body).ID)
		}
	}
	if len(ids) < 2 {
		return nil
	}
	return ids
}

// followSelection lets a new selection of several take the place of the ticks.
func (d *Dock) followSelection(entries []int) {
	if slices.Equal(entries, d.selection) {
		return
	}
	d.selection = slices.Clone(entries)
	if len(entries) > 1 {
		d.ticked = nil
	}
}

// SetTicked takes a list that never changes again.
func (d *Dock) SetTicked(ids []string) {
	d.ticked = nil
	if len(ids) > 0 {
		d.ticked = slices.Clip(ids)
	}
	d.host.ViewChanged()
}

// HasTicks tells whether the user has put anything into the sum, other than by selecting it.
func (d *Dock) HasTicks() bool { return d.ticked != nil }
