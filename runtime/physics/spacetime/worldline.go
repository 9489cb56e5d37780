package spacetime

import (
	"math"
	"sort"
	"sync"
	"sync/atomic"
)

// A Worldline is a centre's motion for all time, in pieces. Since there may be no end to them, each is worked out when
// it is first asked for. Any number of goroutines may read a worldline that nobody diverts.
type Worldline struct {
	known     atomic.Pointer[pieceList]
	extending sync.Mutex
	versions  []version // nil until it is diverted
	// isGyroscope is set if its diversions, too, are to carry its axes with no torque.
	isGyroscope bool
	tabulation  *tabulation // nil for an exact worldline
}

// A pieceList is the pieces of a worldline that have been worked out so far. The first starts at minus infinity.
type pieceList struct {
	pieces []Piece
	next   successor // nil if the last piece lasts for ever, or if later is set

	// A list that loops holds no more than firstPieces. Once it has them, later has the last of those and all the rest.
	loops bool
	later *laterPieces
}

// A successor gives the piece after last, if there is one.
type successor func(last *Piece) (Piece, bool)

func newWorldline(first Piece, next successor) *Worldline {
	first.From = -forever
	all := &struct { // one allocation, since a level may hold 100,000 worldlines
		line  Worldline
		list  pieceList
		first [1]Piece
	}{first: [1]Piece{first}}
	all.list = pieceList{pieces: all.first[:], next: next}
	all.line.known.Store(&all.list)
	return &all.line
}

// Inertial is the straight worldline through a state.
func Inertial(s State) *Worldline { return newWorldline(Straight(s), nil) }

// Restart makes a worldline that is Inertial, and that nothing else is reading, that of another state. It saves making
// a new one.
func (w *Worldline) Restart(s State) {
	first := &w.known.Load().pieces[0]
	*first = Straight(s)
	first.From = -forever
}

// Hole is the spacetime that the worldline lies in: nil if that is flat.
func (w *Worldline) Hole() *Hole { return w.known.Load().pieces[0].Hole }

// fallsShort tells whether there is a next piece, and it is needed to have count of them or one that starts after t.
func (l *pieceList) fallsShort(count int, t float64) bool {
	return l.next != nil && (len(l.pieces) < count || l.pieces[len(l.pieces)-1].From <= t)
}

// anyTime asks Worldline.list for no time in particular: nothing compares as before it.
var anyTime = math.NaN()

// list returns the pieces, with at least count of them and one that starts after world time t, where there are such and
// they are not left to its later pieces.
func (w *Worldline) list(count int, t float64) *pieceList {
	if list := w.known.Load(); !list.fallsShort(count, t) {
		return list
	}
	if w.tabulation != nil {
		return w.tabulation.exact.list(count, t)
	}

	w.extending.Lock()
	defer w.extending.Unlock()
	list := *w.known.Load()
	for list.fallsShort(count, t) {
		list.extend()
	}
	w.known.Store(&list)
	return &list
}

// extend works out the next piece.
func (l *pieceList) extend() {
	piece, exists := l.next(&l.pieces[len(l.pieces)-1])
	if !exists {
		l.next = nil
		return
	}

	l.pieces = append(l.pieces, piece)
	if l.loops && len(l.pieces) == firstPieces {
		l.later = newLaterPieces(piece, l.next)
		l.next = nil
	}
}

// Index numbers the piece that holds world time t. A joint belongs to the piece that it starts.
func (w *Worldline) Index(t float64) int {
	list := w.list(0, t)
	pieces := list.pieces
	if last := len(pieces) - 1; pieces[last].From <= t {
		if list.later != nil {
			return list.later.index(t)
		}
		return last
	}
	return sort.Search(len(pieces), func(i int) bool { return pieces[i].From > t }) - 1
}

// Piece returns piece i, which must exist, and the world time at which it ends.
func (w *Worldline) Piece(i int) (p *Piece, end float64) {
	p, end = w.exactPiece(i)
	if w.tabulation != nil {
		p = w.tabulation.tables.tabulate(p)
	}
	return p, end
}

func (w *Worldline) exactPiece(i int) (p *Piece, end float64) {
	list := w.list(i+2, anyTime)
	pieces := list.pieces
	if i+1 < len(pieces) {
		return &pieces[i], pieces[i+1].From
	}
	if list.later != nil {
		return list.later.piece(i)
	}
	return &pieces[i], forever
}

// PieceAt returns the piece that holds world time t, and the world time at which it ends.
func (w *Worldline) PieceAt(t float64) (p *Piece, end float64) { return w.Piece(w.Index(t)) }

// At is the state at world time t.
func (w *Worldline) At(t float64) State {
	p, _ := w.PieceAt(t)
	return p.At(t)
}

// AsInertial tells whether the worldline is one straight line, and if so gives a state of it.
func (w *Worldline) AsInertial() (State, bool) {
	p, end := w.Piece(0)
	return p.Origin, p.Curve == nil && math.IsInf(end, 1)
}

// pieceBefore returns the piece before the first one that starts too late, or else the last piece, with the world time
// at which it ends. Once a piece starts too late, all that follow it must.
func (w *Worldline) pieceBefore(startsTooLate func(*Piece) bool) (p *Piece, end float64) {
	return w.Piece(w.indexBefore(startsTooLate))
}

// indexBefore numbers the piece that pieceBefore returns.
func (w *Worldline) indexBefore(startsTooLate func(*Piece) bool) int {
	for list := w.list(2, anyTime); ; list = w.list(2*len(list.pieces), anyTime) {
		last := len(list.pieces) - 1
		switch {
		case startsTooLate(&list.pieces[last]):
			return lastInTime(list.pieces, startsTooLate)
		case list.later != nil:
			return list.later.indexBefore(startsTooLate)
		case list.next == nil:
			return last
		}
	}
}

// lastInTime numbers the last of some pieces that does not start too late. The first is taken not to.
func lastInTime(pieces []Piece, startsTooLate func(*Piece) bool) int {
	return sort.Search(len(pieces)-1, func(i int) bool { return startsTooLate(&pieces[i+1]) })
}

// TimeAt is the world time at which the clock reads tau. It may be infinite.
func (w *Worldline) TimeAt(tau float64) float64 {
	if math.IsInf(tau, 0) {
		return tau
	}
	p, end := w.pieceBefore(func(next *Piece) bool {
		startTau := next.At(next.From).Tau
		return startTau > tau || math.IsNaN(startTau) // a clock that has overflowed would be followed for ever
	})
	return w.pastJointsAt(min(max(p.TimeAt(tau), p.From), end))
}

// pastJointsAt is world time t, or that of the last joint which only rounding puts later. So what is due at a joint
// happens on the piece that starts there, however a rider's clock rounds.
func (w *Worldline) pastJointsAt(t float64) float64 {
	const rounding = 1e-14 // of the coordinates: some fifty roundings of a float64

	if math.IsInf(t, 0) {
		return t
	}
	piece, end := w.PieceAt(t)
	if end == forever {
		return t
	}
	event, _ := piece.Motion(t)
	latest, _ := w.PieceAt(t + rounding*(math.Abs(t)+event.S.Len()))
	return max(t, latest.From)
}

// Divert replaces everything from piece.From on by that one piece, as a change that was not scheduled.
func (w *Worldline) Divert(piece Piece) {
	piece.stage = stage{leg: noLeg}
	w.replaceFrom(piece, nil)
}

// Schedule is Divert for a change that is known from the start. The worldline must have no diversion.
func (w *Worldline) Schedule(piece Piece) {
	piece.stage = stage{leg: noLeg}
	w.overwriteFrom(piece, nil)
}

// replaceFrom diverts the worldline to a piece and its successors.
func (w *Worldline) replaceFrom(piece Piece, next successor) {
	if w.isGyroscope {
		before, _ := w.PieceAt(piece.From)
		piece.takeAxesFrom(before)
		next = withNoTorque(next)
	}
	w.addVersion(piece, next)
	w.overwriteFrom(piece, next)
}

// overwriteFrom replaces everything from piece.From on by that piece and its successors.
func (w *Worldline) overwriteFrom(piece Piece, next successor) {
	kept := w.Index(piece.From)
	pieces := w.known.Load().pieces
	for len(pieces) <= kept { // those of a loop, which can be worked out no longer once it is left
		later, _ := w.Piece(len(pieces))
		pieces = append(pieces, *later)
	}
	if pieces[kept].From < piece.From {
		kept++
	}
	w.known.Store(&pieceList{pieces: append(pieces[:kept], piece), next: next})
}

// Joint returns the event at which piece i starts (i > 0), and the four-velocity midway between those on its two
// sides. A rigid shape changes from one piece to the next at that frame's instant, as two pipes meet in a mitre.
func (w *Worldline) Joint(i int) (event, mitre Vec4) {
	before, t := w.Piece(i - 1)
	after, _ := w.Piece(i)
	_, uBefore := before.Motion(t)
	event, uAfter := after.Motion(t)
	return event, FrameOf(uBefore.Add(uAfter))
}

// PiecesAround numbers the first and last pieces on which a rigid shape of the given radius can have a point between
// world times t0 and t1.
func (w *Worldline) PiecesAround(t0, t1, radius float64) (first, last int) {
	const maxExtra = 4096 // a shape that is so much larger than its journey's legs cannot be rigid anyway
	return w.piecesAround(t0, t1, radius, maxExtra)
}

// piecesAround is PiecesAround with at most maxExtra pieces on either side of those that hold t0 and t1.
func (w *Worldline) piecesAround(t0, t1, radius float64, maxExtra int) (first, last int) {
	const nearJoints = 64

	first = w.Index(t0)
	last = w.Index(t1)
	firstNear, lastNear := first-nearJoints, last+nearJoints

	// mitreReach bounds how far in world time the mitre of a joint, at t, stretches along piece i. For near joints the
	// piece's speed gives a quick bound. But close to c that may span thousands of turns with level mitres.
	mitreReach := func(joint, i int, t float64) float64 {
		p, _ := w.Piece(i)
		_, u := p.Motion(t)
		if joint < firstNear || joint > lastNear {
			_, mitre := w.Joint(joint)
			return 2 * min(u.T, mitre.T) * radius
		}
		return 2 * u.T * radius
	}

	for limit := max(first-maxExtra, 0); first > limit; first-- {
		if _, t := w.Piece(first - 1); t+mitreReach(first, first-1, t) < t0 {
			break
		}
	}
	for limit := last + maxExtra; last < limit; last++ {
		if _, t := w.Piece(last); math.IsInf(t, 1) || t-mitreReach(last+1, last+1, t) > t1 {
			break
		}
	}
	return first, last
}
