package raster

import (
	"cmp"
	"slices"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
)

// A drawList joins the batches of a pane's collectors into as few draws as the strategy allows, over one list of
// records, one of vertices and one of indexes.
type drawList struct {
	draws    []draw
	records  [][]byte // each collector's
	vertices []layout.Vertex
	indexes  []uint32
	needs    features // those of all its draws

	drawOf map[batchKey]int
}

// A draw is all the patches that one program draws with one set of textures.
type draw struct {
	key         batchKey
	needs       features // those of all its batches
	first, last *batch

	squares  span // of the vertices
	polygons span // of the indexes
	vertices int  // of both
}

type span struct{ first, count int }

// build replaces the list's contents. A batch is small unless it covers more than so many pixels.
func (l *drawList) build(collectors []collector, s strategy, small float64) {
	l.draws = l.draws[:0]
	l.records = l.records[:0]
	l.vertices = l.vertices[:0]
	l.indexes = l.indexes[:0]
	l.needs = 0
	if l.drawOf == nil {
		l.drawOf = map[batchKey]int{}
	}
	clear(l.drawOf)

	firstRecord := 0
	for i := range collectors {
		c := &collectors[i]
		for _, b := range c.batches.all {
			if !b.isEmpty() {
				b.firstRecord = firstRecord
				l.join(b, s.drawKey(b.key.program, !b.coversMoreThan(small)))
			}
		}
		l.records = append(l.records, gl.Bytes(*c.records()))
		firstRecord += len(*c.records())
	}

	slices.SortStableFunc(l.draws, func(a, b draw) int { return compareDraws(a.key.program, b.key.program) })
	for i := range l.draws {
		l.appendVertices(&l.draws[i])
	}
}

// join puts a batch at the end of the draw that has a program.
func (l *drawList) join(b *batch, program programKey) {
	key := b.key
	key.program = program
	b.next = nil
	l.needs |= b.key.program.features

	i, ok := l.drawOf[key]
	if !ok {
		l.drawOf[key] = len(l.draws)
		l.draws = append(l.draws, draw{key: key, needs: b.key.program.features, first: b, last: b})
		return
	}
	d := &l.draws[i]
	d.needs |= b.key.program.features
	d.last.next = b
	d.last = b
}

// compareDraws orders draws by their jobs. Within a job, time slices come last, with those that claim their pixels
// at the very end. Otherwise the dearer colour methods come first, which are those of large patches: llvmpipe's threads
// can fill those while it sets up the many small ones. Draws with one program come together.
func compareDraws(a, b programKey) int {
	return cmp.Or(
		cmp.Compare(a.job, b.job),
		cmp.Compare(a.features&claimed, b.features&claimed),
		cmp.Compare(a.features&timeSlice, b.features&timeSlice),
		cmp.Compare(b.colourMethod, a.colourMethod),
		cmp.Compare(a.primitive, b.primitive),
		cmp.Compare(a.features, b.features),
	)
}

// appendVertices copies those of a draw's batches into the lists.
func (l *drawList) appendVertices(d *draw) {
	d.squares.first = len(l.vertices)
	for b := d.first; b != nil; b = b.next {
		l.appendMoved(b.squares, b.firstRecord)
	}
	d.squares.count = len(l.vertices) - d.squares.first

	d.polygons.first = len(l.indexes)
	for b := d.first; b != nil; b = b.next {
		firstCorner := uint32(len(l.vertices))
		l.appendMoved(b.corners, b.firstRecord)
		for _, index := range b.indexes {
			l.indexes = append(l.indexes, firstCorner+index)
		}
	}
	d.polygons.count = len(l.indexes) - d.polygons.first
	d.vertices = len(l.vertices) - d.squares.first
}

// appendMoved appends vertices whose collector's records now start at an address.
func (l *drawList) appendMoved(vertices []layout.Vertex, firstRecord int) {
	start := len(l.vertices)
	l.vertices = append(l.vertices, vertices...)
	moved := l.vertices[start:]
	for i := range moved {
		moved[i].Patch += layout.Int(firstRecord)
	}
}
