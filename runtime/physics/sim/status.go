package sim

import (
	"sort"

	"slowlight/runtime/physics/surface"
)

// A Change sets a body's status: whether a door is open or a lamp is on, or a count. It happens at the body's centre,
// and spreads from there at c.
type Change struct {
	At     Vec4
	Status int
}

// SetStatus changes a body's status at an event of its centre.
func (s *Sim) SetStatus(r Ref, status int, at Vec4) {
	if b := s.Body(r); b.StatusNow() != status {
		b.Changes = append(b.Changes, Change{At: at, Status: status})
		s.lightMayChange(r)
	}
}

// ChangesBefore counts the changes whose news has reached an event.
func (b *Body) ChangesBefore(event Vec4) int {
	return sort.Search(len(b.Changes), func(i int) bool { return !b.Path.Hole().Reaches(b.Changes[i].At, event) })
}

// StatusAfter is the status after some number of changes.
func (b *Body) StatusAfter(changes int) int {
	if changes == 0 {
		return b.InitialStatus
	}
	return b.Changes[changes-1].Status
}

// StatusNow is the status at the centre after every change so far.
func (b *Body) StatusNow() int { return b.StatusAfter(len(b.Changes)) }

// StatusAt is the status at the centre at world time t.
func (b *Body) StatusAt(t float64) int {
	return b.StatusAfter(sort.Search(len(b.Changes), func(i int) bool { return b.Changes[i].At.T > t }))
}

// OpenAt tells whether the body is a Shutter that is away at an event.
func (b *Body) OpenAt(event Vec4) bool {
	return b.Is(Shutter) && b.StatusAfter(b.ChangesBefore(event)) != 0
}

// MaterialAt is the body's material at a status, or nil if it is then not there.
func (b *Body) MaterialAt(status int) *surface.Material {
	switch {
	case status != 0 && b.Is(Shutter):
		return nil
	case status > 0 && status <= len(b.StatusMaterials):
		return b.StatusMaterials[status-1]
	}
	return b.Material
}
