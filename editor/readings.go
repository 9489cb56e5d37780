package editor

import (
	"fmt"
	"math"
	"strings"

	"slowlight/editor/panels"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// readings is what a view tells of the first selected object, with the name of the frame.
func (v *viewport) readings(view scene.View) (all []panels.Reading, frame string) {
	if v.world == nil || v.mode == editView || v.subjectBody() == sim.Nobody || v.subjectBody() == view.Self {
		return nil, ""
	}
	w, r := v.world.World, v.subjectBody()
	if v.pointedAt >= 0 && int(v.pointedAt) < len(w.Bodies) && v.world.entryOf(v.pointedAt) == v.world.entryOf(r) { // a repeat's member, or a sent body
		r = v.pointedAt
	}
	b, optics := w.Body(r), view.Optics()
	if b.Path.Hole() != w.Hole {
		return nil, ""
	}
	state := optics.Drawn(b.Path)
	add := func(what string, value float64, unit string) {
		all = append(all, panels.Reading{Of: b.ID, What: what, Value: value, Unit: unit})
	}
	if add("τ", w.Seconds(state.Tau), "s"); !optics.Delayed() {
		add("speed", optics.Instant.RestFromWorld(state.U).Beta().Len(), "c")
		if w.Hole == nil {
			add("length", measure.Quantities["length"](w, b, state, optics.Instant), "m")
		}
		return all, strings.TrimSuffix(strings.TrimPrefix(view.Label, "Measured in "), " frame")
	}
	_, k, d := measure.Sighting(b, view.Observer)
	light := b.Material.Light
	add("angle", measure.Angle(view.Observer.U.RestFromWorld(k).S.Scale(-1), w.LookDirection(view.Observer.Tau)), "°")
	if add("D", d, ""); light.Kind == spectrum.BlackBody {
		add("T", light.Bands[0]*d, "K")
	} else if light.Kind == spectrum.Line {
		add("λ", light.Bands[0]/d, "nm")
	}
	return all, "seen by " + w.Body(view.Self).ID
}

// drawReadings writes them at the foot of each view, and marks the place of each picked event there.
func (v *viewport) drawReadings(views []scene.View, unit float64) {
	left := 0.0
	for _, view := range views {
		optics, eye := view.Optics(), view.Observer.Event
		for _, event := range v.editor.dock.Picked() {
			if optics.Delayed() {
				event.T = eye.T - event.S.Sub(eye.S).Len()
			} else {
				event = event.Plus(eye.Sub(event).Dot(optics.Instant), optics.Instant)
			}
			if x, y, ok := optics.Project(event); ok && x > 0 && x < float64(view.Width) {
				v.guides.Ring(left+x, y, 6*unit, 2*unit, overlay.Amber)
			}
		}
		if readings, _ := v.readings(view); readings != nil {
			text := readings[0].Of + ":"
			for _, r := range readings {
				text += strings.TrimSuffix(fmt.Sprintf("  %s\u00a0%.4g\u00a0%s", r.What, math.Round(r.Value*1e12)/1e12+0, r.Unit), "\u00a0") + ","
			}
			v.guides.Label(left+8*unit, float64(view.Height)-8*unit, 0, 1, 13*unit, selectedColour, v.guides.Wrap(strings.TrimSuffix(text, ","), 13*unit, float64(view.Width)-32*unit)...)
		}
		left += float64(view.Width)
	}
}
