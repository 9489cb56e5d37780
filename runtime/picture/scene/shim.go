package scene

import (
	"cmp"
	"context"
	"image"
	"math"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// From is the view of a body at world time t, through the player's camera.
func From(w *world.World, r sim.Ref, t float64, width, height int) View {
	look := w.LookDirection(w.Body(objects.PlayerRef).Path.At(t).Tau)
	v := View{Observer: w.Body(r).Path.At(t), Hole: w.Hole, Self: r, Axes: spacetime.Facing(look), Fov: w.Level.Player.Fov, Width: width, Height: height}
	if tracked := w.Ref(w.Level.Player.Track); tracked != sim.Nobody && tracked != r && w.Glances == nil {
		v.Face(w.Body(tracked).Path)
	}
	return v
}

// Face turns the camera to where the picture shows a worldline.
func (v *View) Face(w *spacetime.Worldline) {
	o := v.Optics()
	if c := o.Camera(o.Drawn(w).Event); c.Len() > 0 {
		v.Axes = spacetime.Facing(v.Axes.Out(Vec3{X: c.X, Y: c.Y, Z: -c.Z}))
	}
}

// Filling is the field of view that a body nearly fills, once it is faced.
func (v *View) Filling(b *sim.Body) float64 {
	const margin = 1.12
	o := v.Optics()
	half := margin * b.Drawn().Radius / o.Camera(o.Drawn(b.Path).Event).Len() * max(1, float64(v.Height)/float64(v.Width))
	return min(max(360/math.Pi*math.Asin(min(half, 1)), objects.MinFov), objects.MaxFov)
}

// A Sight is which of the two honest pictures is shown.
type Sight uint8

const (
	Seen     Sight = iota // the light that arrives now
	Measured              // one instant of a frame
	Both                  // side by side
	Frames                // the world frame's instant beside another's
)

// SightNames is indexed by Sight.
var SightNames = []string{"seen", "measured", "both", "frames"}

// A Look is the viewer's choices about how to see.
type Look struct {
	Sight      Sight
	Off        Effects
	Map, Hatch bool
	// Frame is the one that Measured uses, with its name. If it is zero, that is the observer's own.
	Frame     Vec4
	FrameName string
	Screen    Screen
}

// Views gives the labelled views that fill v's picture. A screen that is not flat has room for only the last sight.
func (l Look) Views(v View) []View { return l.AppendViews(nil, v) }

// AppendViews is Views, into an empty slice that may have room.
func (l Look) AppendViews(all []View, v View) []View {
	if l.Screen.Projection == Flat {
		return l.sights(all, v)
	}
	l.Sight = min(l.Sight, Measured)
	return l.Screen.views(all, l.sights(all, v)[0])
}

func (l Look) sights(all []View, v View) []View {
	seen, measured := v, v
	seen.Off, seen.FalseColour, seen.Hatch = l.Off, l.Map, l.Hatch
	var labels []string
	if v.Hole != nil && l.Off&(Delay|Contraction) != 0 {
		l.Off &^= Delay | Contraction
		seen.Off, labels = l.Off, append(labels, "Near a black hole, delay and contraction stay on")
	}
	if l.Sight == Both {
		labels = append(labels, "Seen")
	}
	if l.Off != 0 {
		labels = append(labels, "Switched off: "+l.Off.String())
	}
	if l.Map {
		labels = append(labels, "False colour: Doppler factor D")
	}
	seen.Label = strings.Join(labels, "  ·  ")
	if l.Sight == Seen {
		return append(all, seen)
	}
	measured.Measured = cmp.Or(l.Frame, v.Observer.U)
	measured.Label = "Measured in " + cmp.Or(l.FrameName, "the observer's") + " frame"
	if v.Hole != nil {
		measured.Measured, measured.Label = spacetime.AtRest, "A map: Schwarzschild's coordinates at one world time"
	}
	if l.Sight == Measured || (l.Sight == Frames && v.Hole != nil) || v.Width < 2 {
		return append(all, measured)
	}
	if l.Sight == Frames {
		seen = v
		seen.Measured, seen.Label = spacetime.AtRest, "Measured in the world frame"
	}
	seen.Width, measured.Width = v.Width/2, v.Width-v.Width/2
	return append(all, seen, measured)
}

// views splits a view into those that the screen needs.
func (s Screen) views(all []View, v View) []View {
	s.Size = image.Pt(v.Width, v.Height)
	v.Screen = s
	if s.Projection >= Stereo {
		for _, side := range [2]float64{-0.5, 0.5} {
			eye := v
			eye.Observer.Event = v.Observer.Event.Add(v.Hole.Coordinates(v.Observer.Event.S, v.Observer.U.WorldFromRest(Vec4{S: v.Axes.X.Scale(side * s.Eyes)})))
			if s.Projection == Stereo {
				eye.Width = max((v.Width+len(all))/2, 1)
			}
			all = append(all, eye)
		}
		return all
	}
	const belowFromZenith = 125 // degrees, to the nearest corner of that face
	focal, count := s.FaceFocal(), 6
	if s.Projection == Dome && s.Angle < 2*belowFromZenith {
		count = 5
	}
	for _, axes := range CubeFaces[:count] {
		face := v // with a pixel to spare all round, to blend across the seams
		face.Axes, face.Width, face.Height, face.Fov = v.Axes.Nest(axes), 2*int(focal)+2, 2*int(focal)+2, 360/math.Pi*math.Atan(1+1/focal)
		all = append(all, face)
	}
	return all
}

// Settle runs a world that nobody steers as far as a view shows it. A view with light delay shows only the past; a
// moving frame's instant reaches into the world's future.
func Settle(ctx context.Context, w *world.World, v View) error {
	now := v.Observer.Event.T + v.Screen.Eyes*v.Observer.U.T // the other eye may be later
	if err := w.Settle(ctx, now); err != nil || v.Measured.S.IsZero() {
		return err
	}
	until := now
	for r := range len(w.Level.Objects) + 1 { // what is sent can begin and end only at these, or within its life
		b := &w.Bodies[r]
		until = max(until, b.Path.Slice(v.Observer.Event, v.Measured).Event.T+b.Form.Radius)
	}
	return w.Settle(ctx, now+min(2*(until-now), 100*w.Metres(w.Level.Duration)))
}
