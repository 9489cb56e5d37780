package objects_test

import (
	"fmt"
	"slices"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/world/worldtest"
)

// faultsOf gives the entry and the keys of each fault in some objects.
func faultsOf(t *testing.T, items ...string) []string {
	t.Helper()
	source, err := levels.Parse("test.yaml", []byte("format: 1\n"+worldtest.Objects(items...)))
	if err != nil {
		t.Fatal(err)
	}
	_, problems := source.Read(nil)

	var faults []string
	for _, p := range problems {
		faults = append(faults, fmt.Sprint(p.Entry, p.Keys))
	}
	return faults
}

func TestOnlyALoopOfWiresWithNoDelayIsRefused(t *testing.T) {
	const orbit = ", position: [1, 0, 0], orbit: {speed: 0.5c}"
	const launch = ", mass: 1, launch: {kinetic_energy: 2}"
	for name, tc := range map[string]struct {
		a, b    string
		refused bool
	}{
		"together":             {"kind: gate", "kind: emitter", true},
		"on one orbit":         {"kind: gate" + orbit, "kind: sender" + orbit, true},
		"only one on an orbit": {"kind: gate" + orbit, "kind: sender, position: [1, 0, 0]", false},
		"launched alike":       {"kind: emitter" + launch, "kind: emitter" + launch, true},
		"apart":                {"kind: gate", "kind: gate, position: [1, 0, 0]", false},
		"with a delay":         {"kind: gate", "kind: gate, delay: 1", false},
		"with a counter":       {"kind: gate", "kind: counter, at: 1", false},
	} {
		faults := faultsOf(t, "id: a, "+tc.a, "id: b, "+tc.b,
			"id: there, kind: wire, from: a, to: b", "id: back, kind: wire, from: b, to: a")
		var want []string
		if tc.refused {
			want = []string{"3 [to]"}
		}
		if !slices.Equal(faults, want) {
			t.Errorf("%s: got %q, want %q", name, faults, want)
		}
	}
}

func TestALimitIsReportedOnceAtTheFirstTooMany(t *testing.T) {
	const lamps = "id: lamp, kind: lamp, reach: 1, repeat: {count: 31}"
	faults := faultsOf(t, lamps, "id: dim, kind: lamp", "id: a, kind: sun", "id: b, kind: sun", "id: c, kind: sun")
	if want := []string{"3 [kind]"}; !slices.Equal(faults, want) {
		t.Errorf("got %q, want %q", faults, want)
	}
}
