package sim

import "slices"

// A press is a ball's last touch with a wall.
type press struct {
	wall Ref
	touch
}

// press keeps the last few, and of a touch that goes on, its start.
func (b *Body) press(wall Ref, at touch) {
	const most = 4
	if !at.sunk {
		b.presses = slices.DeleteFunc(b.presses, func(p press) bool { return p.wall == wall && p.solid == at.solid })
		b.presses = append(b.presses[max(0, len(b.presses)-most+1):], press{wall, at})
	}
}

// pressing finds a ball whose centre, waiting for news in a crowd, has sunk to or past a wall that it touched. The
// wall still pushes it back the way it came.
func (b *Body) pressing(a *approach, wall Ref, t float64) (touch, bool) {
	i := slices.IndexFunc(b.presses, func(p press) bool { return p.wall == wall && p.solid == a.solid })
	if i < 0 || a.otherPiece.Curve != nil || !a.other.Spin.IsZero() {
		return touch{}, false
	}
	at := b.presses[i].touch
	inwards, surface := at.other.U.RestFromWorld(at.normal).S.Unit(), at.other.Locate(at.at).S
	sunk := func(t float64) (depth float64, against bool) {
		centre := at.other.Locate(b.Path.At(t).Event).S
		depth = centre.Sub(surface).Dot(inwards)
		foot := centre.Plus(-depth, inwards)
		return depth, depth > -a.radius && a.solid.Nearest(foot).Sub(foot).Len() < a.radius
	}
	if depth, against := sunk(t); !against || depth < 0 {
		return touch{}, false
	}
	for piece := b.Path.Index(t); piece > b.Path.Index(at.at.T); piece-- { // it may have gone round instead
		p, _ := b.Path.Piece(piece)
		if _, against := sunk(p.From); !against {
			return touch{}, false
		}
	}
	at.at, at.sunk = b.Path.At(t).Event, true
	return at, true
}
