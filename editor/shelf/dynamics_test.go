package shelf

import (
	"fmt"
	"math"
	"testing"

	"slowlight/editor/document"
	"slowlight/objects/particle"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func TestMain(m *testing.M) { worldtest.WithTempHome(m.Run) }

// runWith runs a level that has only the items with some titles, at its origin, until light has gone so many metres.
func runWith(t *testing.T, c, metres float64, titles ...string) *world.World {
	doc := document.New(worldtest.Plan(t, fmt.Sprint("c: ", c, "\nplayer: {position: [0, 0, 20]}")).Source, "")
	for _, title := range titles {
		if err := Search(title)[0].Add(doc, Spot{}); err != nil {
			t.Fatal(err)
		}
	}
	return worldtest.Run(t, fmt.Sprintf("duration: %v\n%s", metres/c, doc.Source().Bytes()[len("format: 1\n"):]))
}

func TestEachParticleDecaysAsFarAsItCanAtAnyC(t *testing.T) {
	const meV = 1e6 * quantity.ElementaryCharge

	for _, c := range []float64{10, 299792458} {
		for _, species := range particle.All {
			w := runWith(t, c, 1e14, species.Words()) // a neutron goes 3e11 m in a mean life
			energy := 0.0
			for i := range w.Bodies {
				if body := &w.Bodies[i]; body.Decays && body.Ends > 1e14 {
					t.Errorf("at c = %v, %s is left", c, body.ID)
				} else if body.Ends > 1e14 {
					energy += body.MassAt(1e14) * body.Path.At(1e14).U.T * c * c / meV
				}
			}
			if most := species.MeV / math.Sqrt(0.75); energy > most*(1+1e-9) {
				t.Errorf("at c = %v, a %s of %v MeV leaves %v", c, species.Name, most, energy)
			}
		}
	}
}

func TestTheItemsDoWhatTheirHelpSays(t *testing.T) {
	last := func(w *world.World, id string, metres float64) sim.Vec4 { return w.Body(w.Ref(id)).Path.At(metres).U }
	for _, c := range []float64{10, 299792458} {
		const halfLap = math.Pi * 2 / 0.5
		w := runWith(t, c, halfLap, "magnet", "electron")
		worldtest.Near(t, "the circle's width", w.Body(w.Ref("electron")).Path.At(halfLap).Event.S.Len(), 4, 1e-3)

		w = runWith(t, c, 20*c, "rocket")
		worldtest.Near(t, "the rocket's speed", last(w, "rocket", 20*c).Beta().X, math.Tanh(0.8*math.Log(4)), 1e-9)
		worldtest.Near(t, "the star's horizon", runWith(t, c, 1, "star").Hole.Radius, 0.5, 1e-3)
		w = runWith(t, c, 10, "pair")
		if len(w.Streaks) != 2 {
			t.Errorf("at c = %v the pair leaves %d photons", c, len(w.Streaks))
		}
		w = runWith(t, c, 4*c, "light sail")
		if last(w, "sail", 4*c).S.X <= 0 {
			t.Errorf("at c = %v the sail has not moved", c)
		}
	}
}
