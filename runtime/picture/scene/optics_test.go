package scene

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// What an observer sees at θ' from their motion lies in the world at cos θ = (cos θ' - β)/(1 - β cos θ'), and has the
// Doppler factor 1/γ(1 - β cos θ').
func TestRaysAreAberratedAndShifted(t *testing.T) {
	const beta, gamma = 0.6, 1.25
	o := opticsMoving(Vec3{Z: -beta})
	for _, slope := range []float64{0, 0.1, 0.75, 4} {
		ray := NewRay(slope, 0)
		cosSeen := 1 / math.Hypot(1, slope)
		back := o.Light.At(ray)
		worldtest.Near(t, "interval", back.Dot(back), 0, 1e-13)
		worldtest.Near(t, "cosine", -back.S.Unit().Z, (cosSeen-beta)/(1-beta*cosSeen), 1e-13)
		worldtest.Near(t, "D", o.DopplerFactor(ray, spacetime.AtRest), 1/(gamma*(1-beta*cosSeen)), 1e-13)
	}
}

func TestARayNearTheAxisKeepsItsDigits(t *testing.T) {
	worldtest.Near(t, "excess", NewRay(1e-9, 0).Excess, 0.5e-18, 1e-14) // √(1 + x²) - 1 ≈ x²/2
}

func TestProjectUndoesRay(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	for i := range 300 {
		view := opticsMoving(randomDirection(random).Scale(0.9)).View
		view.Axes = spacetime.Facing(randomDirection(random))
		view.Off = Effects(random.IntN(1 << len(EffectNames)))
		if i%3 == 0 {
			view.Measured = spacetime.Moving(randomDirection(random).Scale(0.7))
		}
		o := view.Optics()
		o.SetSample(i)

		x, y := side*random.Float64(), side*random.Float64()
		event := o.Observer.Event.Plus(7, o.Path.At(o.Ray(x, y)))
		gotX, gotY, ahead := o.Project(event)
		if !ahead || !(math.Hypot(gotX-x, gotY-y) < 1e-9) {
			t.Fatalf("with %q off, (%v, %v) came back as (%v, %v)", view.Off, x, y, gotX, gotY)
		}
	}
}

// In its own frame a moving ball is an ordinary one, so the school formula says which rays meet it.
func TestAnOutlineHoldsJustTheRaysThatMeetItsBall(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 2))
	hits := 0
	for range 4000 {
		o := opticsMoving(randomDirection(random).Scale(0.9 * random.Float64()))
		u := spacetime.Moving(randomDirection(random).Scale(0.95 * random.Float64()))
		offset := randomDirection(random).Scale(3 + 5*random.Float64())
		radius := 0.5 + 2*random.Float64()
		outline := o.Outline(offset, u, radius)
		box, inView := o.Box(outline)
		centreRest := u.RestFromWorld(Vec4{S: offset}).S

		for range 20 {
			x, y := random.IntN(side), random.IntN(side)
			ray := o.Ray(float64(x)+0.5, float64(y)+0.5)
			backRest := u.RestFromWorld(o.Light.At(ray)).S.Unit()
			meets := centreRest.Dot(backRest) > 0 && centreRest.Cross(backRest).Len() < radius
			if meets {
				hits++
			}
			if meets && (!inView || !box.Contains(x, y)) {
				t.Fatalf("pixel (%d, %d) meets the ball, and is not in its box %+v", x, y, box)
			}
			if !outline.Around && outline.Contains(ray) != meets {
				t.Fatalf("pixel (%d, %d) meets the ball: %v; its outline says otherwise", x, y, meets)
			}
		}
	}
	if hits < 1000 {
		t.Errorf("only %d rays met a ball", hits)
	}
}

// A ball of radius 3 at a distance of 5 has tangents of slope 3/4, which at 100 pixels for a slope of 1 are 75 out.
func TestABoxIsTight(t *testing.T) {
	o := opticsMoving(Vec3{})
	box, _ := o.Box(o.Outline(Vec3{Z: -5}, spacetime.AtRest, 3))
	if want := (PixelBox{Left: 25, Top: 25, Right: 174, Bottom: 174}); box != want {
		t.Errorf("got %+v, want %+v", box, want)
	}
	if _, inView := o.Box(o.Outline(Vec3{Z: 5}, spacetime.AtRest, 3)); inView {
		t.Error("a ball behind the eye is in view")
	}
}

func TestLocateFindsTheFaceOfEachDirection(t *testing.T) {
	const ahead, right, behind, left, above = 0, 1, 2, 3, 4
	panorama := Screen{Projection: Panorama, Size: image.Pt(400, 200)}
	dome := Screen{Projection: Dome, Size: image.Pt(400, 400), Angle: 180}
	for _, tc := range []struct {
		screen Screen
		x, y   float64
		want   int
	}{
		{panorama, 200, 100, ahead}, {panorama, 300, 100, right}, {panorama, 0, 100, behind},
		{panorama, 100, 100, left}, {panorama, 200, 0, above},
		{dome, 200, 200, above}, {dome, 200, 400 - 1e-6, ahead}, {dome, 400 - 1e-6, 200, right},
	} {
		views := make([]View, MaxViews)
		views[0].Screen = tc.screen
		face, x, y, ok := Locate(views, tc.x, tc.y)
		middle := tc.screen.FaceFocal() + 1
		if !ok || face != tc.want || !(math.Hypot(x-middle, y-middle) < 1e-3) {
			t.Errorf("%+v: got face %d at (%v, %v); want its middle, %v", tc, face, x, y, middle)
		}
	}
	if _, _, _, ok := Locate([]View{{Screen: dome}}, 10, 10); ok {
		t.Error("a corner of the picture is within the dome")
	}
}

func TestEffectsAreReadAndWrittenByName(t *testing.T) {
	set, err := ParseEffects([]string{" Doppler", "delay"})
	if err != nil || set != Doppler|Delay || set.String() != "delay, doppler" {
		t.Errorf("got %q, %v", set, err)
	}
	if _, err := ParseEffects([]string{"dopler"}); err == nil {
		t.Error("a misspelt effect was taken")
	}
}
