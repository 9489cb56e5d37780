package sim

import (
	"slices"
	"sort"

	"slowlight/runtime/physics/sweep"
)

// maxPastBoxes bounds the memory of a long run. Light that set out before so many boxes ago is rare, and slow to trace
// whether they are kept or made again.
const maxPastBoxes = 1 << 20

// pastBoxes is the boxes that Opaque bodies have had, for light that is traced after it has set out.
type pastBoxes struct {
	boxes []sweep.Box // in the order of their ends
	// If hasDropped, boxes that ended no later than droppedUntil may be missing.
	hasDropped   bool
	droppedUntil float64
}

// add takes in a box that ends at world time now.
func (p *pastBoxes) add(box sweep.Box, now float64) {
	if len(p.boxes) == maxPastBoxes {
		p.drop(maxPastBoxes / 2)
	}
	box.To = now
	p.boxes = append(p.boxes, box)
}

// drop lets go of the oldest boxes.
func (p *pastBoxes) drop(count int) {
	p.hasDropped = true
	p.droppedUntil = p.boxes[count-1].To
	p.boxes = slices.Delete(p.boxes, 0, count)
}

// searchOpaque calls found for each box that an Opaque body has or has had, and that may meet the query.
func (s *Sim) searchOpaque(query *sweep.Box, found func(*sweep.Box)) {
	s.searchLayer(Opaque, query, found)

	if s.pastOpaque.hasDropped && query.From <= s.pastOpaque.droppedUntil {
		s.searchDroppedBoxes(query, found)
	}

	past := s.pastOpaque.boxes
	first := sort.Search(len(past), func(i int) bool { return past[i].To >= query.From })
	for i := first; i < len(past); i++ {
		if sweep.Overlap(&past[i], query) {
			found(&past[i])
		}
	}
}

// searchDroppedBoxes bounds each Opaque body anew, by its worldline, for the times whose boxes have been dropped.
func (s *Sim) searchDroppedBoxes(query *sweep.Box, found func(*sweep.Box)) {
	for r := range Ref(len(s.Bodies)) {
		b := s.Body(r)
		if !b.Is(Opaque) {
			continue
		}

		until := min(query.To, s.pastOpaque.droppedUntil)
		for t := max(query.From, b.Born); t <= until && t < min(b.box.From, b.Gone()) && s.Spend(r, 1); {
			box, shapeHalf := b.centreBox(t)
			box.Ref = r
			box.Half = box.Half.Add(shapeHalf)
			if sweep.Overlap(&box, query) {
				found(&box)
			}
			t = box.To
		}
	}
}
