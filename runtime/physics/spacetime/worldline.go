package spacetime

import (
	"math"
	"sort"
	"sync"
	"sync/atomic"
)

// A Curve is smooth accelerated motion, defined for all world times t.
type Curve interface {
	Motion(t float64) (position Vec3, u Vec4)
	Tau(t float64) float64
	// Push is d(γβ)/dτ. Near a hole, where no shape is kept rigid, it is zero.
	Push(t float64) Vec3
	// Stride is a span of world time, from t on or back, over which the motion is nearly a parabola.
	Stride(t float64) float64
}

// A Piece is the part of a worldline from world time From to the start of the next piece.
type Piece struct {
	From   float64
	Origin State // any state of a straight piece
	Curve  Curve // nil for a straight piece
	Hole   *Hole // nil in flat spacetime
	cursor cursor
}

// cursor tells a worldline's plan which part of it made a piece.
type cursor struct {
	leg, carrier int
	bridge       float64 // the speed at which it runs after its place; 0 if it is there
}

// Straight is the piece on which something coasts from this state on.
func Straight(s State) Piece { return Piece{From: s.Event.T, Origin: s} }

// At is the piece's state at world time t, even outside its span.
func (p *Piece) At(t float64) State {
	if p.Curve == nil {
		return p.Origin.Coast(t)
	}
	position, u := p.Curve.Motion(t)
	return State{Vec4{t, position}, u, p.Curve.Tau(t)}
}

// Motion is At without the proper time, which can be costly.
func (p *Piece) Motion(t float64) (event, u Vec4) {
	if p.Curve == nil {
		return p.Origin.Coast(t).Event, p.Origin.U
	}
	position, u := p.Curve.Motion(t)
	return Vec4{t, position}, u
}

// Stride is the Curve's, or infinite for a straight piece.
func (p *Piece) Stride(t float64) float64 {
	if p.Curve == nil {
		return math.Inf(1)
	}
	return p.Curve.Stride(t)
}

func (p *Piece) push(t float64) Vec3 {
	if p.Curve == nil {
		return Vec3{}
	}
	return p.Curve.Push(t)
}

// Acceleration is the proper acceleration at world time t, in the rest frame.
func (p *Piece) Acceleration(t float64) Vec3 {
	if p.Curve == nil {
		return Vec3{}
	}
	_, u := p.Motion(t)
	return u.Contracted(p.push(t))
}

// timeAt is the world time at which the piece's clock reads tau.
func (p *Piece) timeAt(tau float64) float64 {
	switch c := p.Curve.(type) {
	case nil:
		return p.Origin.Event.T + (tau-p.Origin.Tau)*p.Origin.U.T
	case *hyperbola:
		return c.after(tau - c.start.Tau).Event.T
	}
	guess := p.From
	if math.IsInf(guess, 0) {
		guess = 0
	}
	lag := func(t float64) float64 { return p.Curve.Tau(t) - tau }
	t, ok := Rise(lag, guess, lag(guess), math.Inf(-1), math.Inf(1))
	if !ok {
		return math.Inf(1)
	}
	return t
}

// plan gives the piece after last, if there is one.
type plan func(last *Piece) (Piece, bool)

// A Worldline is a centre's motion for all time, in pieces. Those that repeat without end are worked out when
// first asked for. Any number of goroutines may read one that nobody diverts.
type Worldline struct {
	known atomic.Pointer[chain]
	grow  sync.Mutex
}

type chain struct {
	pieces []Piece
	more   plan // nil if the last piece lasts for ever
}

func newWorldline(first Piece, more plan) *Worldline {
	first.From = math.Inf(-1)
	all := &struct { // one allocation: a level may hold 100,000
		line  Worldline
		chain chain
		first [1]Piece
	}{first: [1]Piece{first}}
	all.chain = chain{all.first[:], more}
	all.line.known.Store(&all.chain)
	return &all.line
}

// Inertial is the straight worldline through a state.
func Inertial(s State) *Worldline { return newWorldline(Straight(s), nil) }

// Restart makes a worldline that is Inertial, and that nothing else is reading, that of another state.
func (w *Worldline) Restart(s State) {
	first := &w.known.Load().pieces[0]
	*first = Straight(s)
	first.From = math.Inf(-1)
}

// through returns the pieces, with at least n of them and one that starts after t, where they exist.
func (w *Worldline) through(n int, t float64) []Piece {
	short := func(c *chain) bool {
		return c.more != nil && (len(c.pieces) < n || c.pieces[len(c.pieces)-1].From <= t)
	}
	if c := w.known.Load(); !short(c) {
		return c.pieces
	}
	w.grow.Lock()
	defer w.grow.Unlock()
	c := *w.known.Load()
	for short(&c) {
		if next, ok := c.more(&c.pieces[len(c.pieces)-1]); ok {
			c.pieces = append(c.pieces, next)
		} else {
			c.more = nil
		}
	}
	w.known.Store(&c)
	return c.pieces
}

// Index numbers the piece that holds world time t. A joint belongs to the piece that it starts.
func (w *Worldline) Index(t float64) int {
	pieces := w.through(0, t)
	if last := len(pieces) - 1; pieces[last].From <= t {
		return last
	}
	return sort.Search(len(pieces), func(i int) bool { return pieces[i].From > t }) - 1
}

// Piece returns piece i, which must exist, and the world time at which it ends.
func (w *Worldline) Piece(i int) (p *Piece, to float64) {
	pieces := w.through(i+2, math.NaN())
	if i+1 < len(pieces) {
		return &pieces[i], pieces[i+1].From
	}
	return &pieces[i], math.Inf(1)
}

// PieceAt is Piece(Index(t)).
func (w *Worldline) PieceAt(t float64) (p *Piece, to float64) { return w.Piece(w.Index(t)) }

// At is the state at world time t.
func (w *Worldline) At(t float64) State {
	p, _ := w.PieceAt(t)
	return p.At(t)
}

// Steady returns a state of the worldline if it is one straight line.
func (w *Worldline) Steady() (State, bool) {
	p, to := w.Piece(0)
	return p.Origin, p.Curve == nil && math.IsInf(to, 1)
}

// firstEnding numbers the first piece at whose end reached holds, or else the last piece. Once reached holds
// it must go on holding.
func (w *Worldline) firstEnding(reached func(end *Piece) bool) int {
	for n := 2; ; n *= 2 {
		pieces := w.through(n, math.NaN())
		if len(pieces) < n || reached(&pieces[len(pieces)-1]) {
			return sort.Search(len(pieces)-1, func(i int) bool { return reached(&pieces[i+1]) })
		}
	}
}

// indexAtTau numbers the piece on which the clock reads tau. A joint belongs to the piece that it starts.
func (w *Worldline) indexAtTau(tau float64) int {
	return w.firstEnding(func(next *Piece) bool { return next.At(next.From).Tau > tau })
}

// TimeAt is the world time at which the clock reads tau. It may be infinite.
func (w *Worldline) TimeAt(tau float64) float64 {
	if math.IsInf(tau, 0) {
		return tau
	}
	p, to := w.Piece(w.indexAtTau(tau))
	return min(max(p.timeAt(tau), p.From), to)
}

// Divert replaces everything from next.From on by that one piece.
func (w *Worldline) Divert(next Piece) {
	next.cursor = cursor{leg: -1}
	w.divert(next, nil)
}

func (w *Worldline) divert(next Piece, more plan) {
	keep := w.Index(next.From)
	pieces := w.known.Load().pieces
	if pieces[keep].From < next.From {
		keep++
	}
	w.known.Store(&chain{append(pieces[:keep], next), more})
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

// Around numbers the first and last pieces on which a rigid shape of the given radius can have a point between
// world times t0 and t1.
func (w *Worldline) Around(t0, t1, radius float64) (first, last int) {
	return w.around(t0, t1, radius, 4096) // a shape that is far larger than its journey's legs cannot be rigid anyway
}

func (w *Worldline) around(t0, t1, radius float64, most int) (first, last int) {
	reach := func(i int, t float64) float64 { // how far in world time the mitre at t stretches along piece i
		p, _ := w.Piece(i)
		_, u := p.Motion(t)
		return 2 * u.T * radius
	}
	first, last = w.Index(t0), w.Index(t1)
	for limit := max(first-most, 0); first > limit; first-- {
		if _, to := w.Piece(first - 1); to+reach(first-1, to) < t0 {
			break
		}
	}
	for limit := last + most; last < limit; last++ {
		if _, to := w.Piece(last); math.IsInf(to, 1) || to-reach(last+1, to) > t1 {
			break
		}
	}
	return first, last
}
