package measure

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// benchmarkRun times a level from its plan to its report.
func benchmarkRun(b *testing.B, text string) {
	plan, events := worldtest.Plan(b, text), 0
	for b.Loop() {
		w := worldtest.Start(b, plan)
		end := w.Metres(w.Level.Duration)
		if err := w.Settle(b.Context(), end); err != nil {
			b.Fatal(err)
		}
		events = len(Run(w, end, spacetime.AtRest).Events)
	}
	seconds := b.Elapsed().Seconds() / float64(b.N)
	b.ReportMetric(float64(events), "events")
	b.ReportMetric(float64(events)/seconds, "events/s")
	b.ReportMetric(plan.Level.Duration/seconds, "×real-time")
}

// crowd is movers, and 100 pairs of a source and a sink among them.
func crowd(movers int, source, sink string) string {
	random := rand.New(rand.NewPCG(7, 7))
	place := func() spacetime.Vec3 {
		return spacetime.V(random.Float64(), random.Float64(), random.Float64()).Scale(200)
	}
	var objects []string
	for i := range movers {
		objects = append(objects, fmt.Sprintf("id: m%d, kind: mover, size: 0.5, position: %s, velocity: %s", i, worldtest.Vector(place(), ""), worldtest.Vector(direction(random).Scale(0.3*random.Float64()), "c")))
	}
	for i := range 100 {
		from, along := place(), direction(random)
		objects = append(objects, fmt.Sprintf("id: s%d, kind: %s, every: 0.05, position: %s, direction: %s", i, source, worldtest.Vector(from, ""), worldtest.Vector(along, "")),
			fmt.Sprintf("id: r%d, kind: %s, position: %s", i, sink, worldtest.Vector(from.Plus(20, along), "")))
	}
	return list(objects...)
}

func BenchmarkRun(b *testing.B) {
	for _, movers := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint("senders/", movers), func(b *testing.B) { benchmarkRun(b, crowd(movers, "sender", "receiver")) })
		b.Run(fmt.Sprint("pulses/", movers), func(b *testing.B) { benchmarkRun(b, "duration: 10\n"+crowd(movers, "emitter", "detector")) })
	}
	for _, side := range []int{5, 10, 20} {
		b.Run(fmt.Sprint("balls/", side*side*side), func(b *testing.B) {
			benchmarkRun(b, "duration: 5\n"+list(append(walls(float64(side), 1), gas(rand.New(rand.NewPCG(8, 8)), side, 0.6, func(int) string { return "" })...)...))
		})
	}
}
