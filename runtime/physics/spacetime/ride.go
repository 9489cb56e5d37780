package spacetime

import "math"

// A Ride is motion given in a carrier's rest frame: Local's time is the carrier's proper time.
//
// Where the carrier's velocity jumps, the rider changes over at the mitre, where its old and new lines cross. If
// they do not cross, or it hears of the change too late, it runs after its place at up to catchUp·c.
type Ride struct{ Carrier, Local *Worldline }

const catchUp = 0.9

// Worldline is the rider's. Its clock reads 0 when the carrier's does, in the carrier's frame.
func (r Ride) Worldline() *Worldline {
	carrier, _ := r.Carrier.Piece(0)
	local, _ := r.Local.Piece(0)
	// Legs start at time 0 and not before, so this is on the first piece of both, or at its end.
	zero := (&seat{carrier: *carrier, local: *local}).event(carrier.timeAt(0))
	return newWorldline(seated(carrier, local, zero.T, 0), r.next)
}

// next is the rider's plan: it moves on to whichever piece, the carrier's or the local one, starts first.
func (r Ride) next(last *Piece) (Piece, bool) {
	at := last.cursor
	carrier, carrierEnd := r.Carrier.Piece(at.carrier)
	local, localEnd := r.Local.Piece(at.leg)
	localEndWorld := math.Inf(1)
	if !math.IsInf(localEnd, 1) {
		localEndWorld = carrier.timeAt(localEnd)
	}
	t := math.Inf(1)
	switch {
	case localEndWorld < carrierEnd:
		at.leg++
		t = (&seat{carrier: *carrier, local: *local}).event(localEndWorld).T
	case !math.IsInf(carrierEnd, 1):
		at.carrier++
		t = last.Passes(r.Carrier.Joint(at.carrier))
	}
	if at.bridge > 0 {
		if arrival := r.catch(last); arrival < t {
			p := seated(carrier, local, arrival, last.At(arrival).Tau)
			p.cursor = cursor{leg: last.cursor.leg, carrier: last.cursor.carrier}
			return p, true
		}
	}
	if math.IsInf(t, 1) {
		return Piece{}, false
	}
	return r.board(last.At(max(t, last.From)), at, 0), true
}

// place is the rider's ideal motion on the pieces that at names.
func (r Ride) place(at cursor, s State) Piece {
	carrier, _ := r.Carrier.Piece(at.carrier)
	local, _ := r.Local.Piece(at.leg)
	return seated(carrier, local, s.Event.T, s.Tau)
}

// board is the piece that takes the rider from s to its place: the place itself, if it is there already. A
// short way takes some time, so that the many small turns of a steered carrier do not make its riders dart.
func (r Ride) board(s State, at cursor, leisure float64) Piece {
	p := r.place(at, s)
	there, u := p.Motion(s.Event.T)
	rounding := 1e-12 * (math.Abs(s.Event.T)*u.Beta().Len() + s.Event.S.Len() + 1e-3)
	if at.bridge = 0; there.S.Sub(s.Event.S).Len() > rounding {
		at.bridge = min(catchUp, u.RestFromWorld(there.Sub(s.Event)).S.Len()/leisure)
		if t := p.meet(s.Event, u, at.bridge, math.Inf(1)); !math.IsInf(t, 1) {
			there, _ = p.Motion(t)
			s.U = FrameOf(there.Sub(s.Event))
		} else {
			s.U = u
		}
		p = Straight(s)
	}
	p.cursor = at
	return p
}

// catch is the world time at which the bridge reaches the rider's place.
func (r Ride) catch(bridge *Piece) float64 {
	p := r.place(bridge.cursor, bridge.Origin)
	_, u := p.Motion(bridge.From)
	return p.meet(bridge.Origin.Event, u, bridge.cursor.bridge, math.Inf(1))
}

// Follow mends the rider's worldline w after the carrier or the local motion was diverted at the event news. The
// rider keeps its old course until light from there arrives; Follow returns that world time.
func (r Ride) Follow(w *Worldline, news Vec4) float64 {
	t := w.LightArrives(news)
	if math.IsInf(t, 1) {
		return t
	}
	s := w.At(t)
	at := cursor{carrier: r.Carrier.Index(news.T)}
	carrier, _ := r.Carrier.Piece(at.carrier)
	abreast, _ := carrier.Abreast(s.Event)
	at.leg = r.Local.Index(abreast.Tau + 1e-12*math.Abs(abreast.Tau)) // a leg that starts here must count, however it rounds
	w.divert(r.board(s, at, s.U.RestFromWorld(s.Event.Sub(news)).T/2), r.next)
	w.through(w.Index(t)+3, t) // now, before the carrier turns again: what it does must not depend on who looks when
	return t
}

// Horizon looks for a moment at which the rider's place would have to move as fast as light to keep up, and returns
// the carrier's world time then.
func (r Ride) Horizon() (float64, bool) {
	const patience = 512 // samples: some ten turns of an orbit
	t := 0.0
	for i := 0; i < patience && !math.IsInf(t, 1); i++ {
		carrier, carrierEnd := r.Carrier.PieceAt(t)
		local, localEnd := r.Local.PieceAt(carrier.At(t).Tau)
		s := seat{carrier: *carrier, local: *local}
		if pace, u := s.pace(t); u.T > 1e6 { // from here on rounding would decide
			break
		} else if carrier.Curve != nil && (pace.T <= 0 || pace.Dot(pace) <= minPace) {
			return t, true
		}
		next := min(carrierEnd, r.Carrier.TimeAt(localEnd))
		if carrier.Curve != nil {
			next = min(next, t+s.stride(t)/4)
		}
		t = max(next, math.Nextafter(t, math.Inf(1)))
	}
	return 0, false
}
