package play

import (
	"cmp"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// drawInstruments shows the speed, and the clocks that travel with the eye, above a corner.
func (g *Game) drawInstruments(eye spacetime.State, left, bottom, size float64) {
	hud, w, c, beta := &g.hud, g.pilot.World, g.pilot.C(), eye.U.Beta().Len()
	who := "your"
	if g.viewer != objects.PlayerRef {
		who = hud.Join(w.Body(g.viewer).ID, "'s")
	}
	lines := append(make([]string, 0, 6),
		hud.Join(hud.Fraction(beta), "   ", hud.Short(math.Round(beta*c*1e6)/1e6, 4), " m/s   γ ", hud.Fixed(eye.U.T, 3)),
		hud.Join(who, " clock ", hud.Seconds(w.Seconds(eye.Tau)), "   world ", hud.Seconds(w.Seconds(eye.Event.T))))
	if w.Hole != nil {
		lines = append(lines, hud.Join(hud.Fixed(1+w.Hole.Height(eye.Event.S), 3), " radii   a hovering clock runs at ", hud.Fixed(w.Hole.Lapse(eye.Event.S), 3)))
	}
	if w.Orbs > 0 {
		taken := w.Body(objects.PlayerRef).StatusAt(g.eye.Event.T)
		lines = append(lines, hud.Join(hud.Fixed(float64(taken), 0), " of ", hud.Fixed(float64(w.Orbs), 0), " orbs   light ", hud.Short(c, 3), " m/s"))
	}
	lines = g.carriedClocks(objects.PlayerRef, lines)
	bottom -= hud.Label(left, bottom, 0, 1, size, overlay.White, lines...) + size/4

	// The gauge runs from rest to c.
	length, chosen := 13*size, min(cmp.Or(g.speed, 1), g.pilot.TopSpeed())
	hud.Rect(left, bottom-0.7*size, length, 0.7*size, overlay.Panel)
	hud.Rect(left, bottom-0.55*size, length*beta, 0.4*size, overlay.White)
	hud.Rect(left+length*chosen-size/10, bottom-0.9*size, size/5, 1.1*size, overlay.Amber)
	if g.speed > 0 || g.cruising {
		hud.Label(left, bottom-size, 0, 1, size, overlay.Amber, hud.Join(map[bool]string{true: "cruising at ", false: "up to "}[g.cruising], hud.Fixed(chosen, 2), "c"))
	}
}

// carriedClocks adds a line for each clock and fuse that rides on a carrier, while there is room.
func (g *Game) carriedClocks(carrier sim.Ref, lines []string) []string {
	hud, w := &g.hud, g.pilot.World
	for _, r := range w.Riders(carrier) {
		if b := w.Body(r); len(lines) == cap(lines) {
			break
		} else if b.Dial == sim.ClockDial {
			lines = append(lines, hud.Join(b.ID, " ", hud.Seconds(w.Seconds(b.Path.Seen(g.eye.Event).Tau+b.ClockOffset))))
		} else if gate, ok := w.Object(r).(*objects.Gate); ok && b.ClockOffset > 0 && b.Path.Seen(g.eye.Event).Tau >= b.ClockOffset-w.Metres(gate.Delay) {
			lines = append(lines, hud.Join(b.ID, " ", hud.Seconds(w.Seconds(max(b.ClockOffset-b.Path.Seen(g.eye.Event).Tau, 0))), " left"))
		}
		lines = g.carriedClocks(r, lines)
	}
	return lines
}

// DrawBands shows on a scale each detector's band and the last light that was seen to hit it: of a puzzle's first few, or
// of the one in the middle of the view.
func DrawBands(hud *overlay.List, s *scene.Scene, size float64) {
	const most, mostSearched, shortest, longest = 3, 500, 150.0, 3000.0
	w, length := s.World, 15*size
	left, top := float64(s.Width)-length-1.7*size, 2.8*size
	x := func(nm float64) float64 {
		return left + length*math.Log(min(max(nm, shortest), longest)/shortest)/math.Log(longest/shortest)
	}
	for r, shown := sim.Ref(0), 0; int(r) <= min(len(w.Level.Objects), mostSearched) && shown < most && s.Delayed(); r++ {
		d, ok := w.Object(r).(*objects.Detector)
		if !ok || d.Band == nil || (w.Goal() == nil && s.Middle().Body != r) {
			continue
		}
		text, hit := hud.Join(d.ID, ": ", hud.Fixed(d.Band[0], 0), " to ", hud.Fixed(d.Band[1], 0), " nm"), w.Body(r).LastHit(s.Observer.Event)
		hud.Rect(left-size, top, length+2*size, 3.8*size, overlay.Panel)
		hud.Rect(left, top+1.9*size, length, size/10, overlay.Dim)
		hud.Rect(x(d.Band[0]), top+1.65*size, max(x(d.Band[1])-x(d.Band[0]), 2), 0.6*size, overlay.White)
		for _, nm := range [...]float64{200, 400, 800, 1600} {
			hud.Rect(x(nm), top+1.9*size, 1, size/2, overlay.Dim)
			hud.Text(hud.Fixed(nm, 0), x(nm)-size, top+2.4*size, 0.85*size, overlay.Dim)
		}
		if hit > 0 {
			text = hud.Join(text, ", got ", hud.Fixed(hit, 0))
			hud.Triangle(x(hit), top+1.9*size, x(hit)-0.4*size, top+2.6*size, x(hit)+0.4*size, top+2.6*size, overlay.Amber)
		}
		hud.Text(text, left-size/2, top+0.2*size, 0.9*size, overlay.White)
		top, shown = top+4*size, shown+1
	}
}
