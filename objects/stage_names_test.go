package objects_test

import (
	"testing"

	"slowlight/objects"
)

func TestProductsAndSentBodiesHaveTheNamesThatTheyAreGiven(t *testing.T) {
	const (
		photons = "{into: [{mass: 0, name: photon}, {mass: 0}]}"
		muon    = "{mass: 0.7, name: muon, decay: {after: 1, into: [{mass: 0.1, name: electron}, {mass: 0}]}}"
		decay   = "{after: 1, into: [" + muon + ", {mass: 0, name: neutrino}]}"
	)
	w := run(t,
		"id: pion, kind: mover, mass: 1, position: [0, 9, 0], decay: "+decay,
		"id: target, kind: mover, mass: 1, position: [0, 0, 9], reaction: "+photons,
		"id: either, kind: mover, mass: 1, position: [0, -9, 0], reaction: "+photons+", decay: "+decay,
		"id: gun, kind: sender, position: [9, 0, 0], at: [0, 1], body: {name: kaon, mass: 1, decay: "+decay+"}",
		"id: tube, kind: emitter, position: [9, 0, 9], direction: [1, 0, 0], at: [0], energy: 1, pulse_name: X-ray",
		"id: cannon, kind: sender, position: [9, 9, 0], at: [0, 1]")

	for id, want := range map[string]string{
		"pion/1": "muon", "pion/2": "neutrino", "pion/1/1": "electron", "target/1": "photon",
		"gun/1": "kaon", "gun/2": "kaon 2", "gun/1/1": "muon", "gun/2/1/1": "electron 2",
		"pion": "", "pion/1/2": "", "pion/3": "", "pion/2/1": "", "pion/x": "", "nobody/1": "",
		"tube/1": "X-ray", "tube/3": "X-ray 3", "cannon/2": "", "either/1": "",
	} {
		if got := w.GivenName(id); got != want {
			t.Errorf("%s is called %q, and not %q", id, got, want)
		}
	}
}

func TestTheNumbersOfAnIDAreShownAsWords(t *testing.T) {
	for id, want := range map[string]string{
		"door": "door", "door.0": "door 0", "post.12.3": "post 12-3", "门.1": "门 1",
		"gun/7": "no. 7 from gun", "pion/1/2": "no. 1-2 from pion", "gun.2/7": "no. 7 from gun 2",
		"mark 1.5": "mark 1.5", "door.knob": "door.knob", "in/out": "in/out", "": "",
	} {
		if got := objects.IDInWords(id); got != want {
			t.Errorf("%q is shown as %q, and not %q", id, got, want)
		}
	}
}
