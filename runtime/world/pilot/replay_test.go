package pilot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

var obstacleCourse = worldtest.Objects(
	groundPlate,
	"id: wall, kind: prop, size: [30, 4, 0.3], position: [0, 2, -7]",
	"id: step, kind: prop, size: [4, 0.8, 4], position: [3, 0, -2]",
	"id: post, kind: prop, shape: cylinder, size: [1, 5, 1], position: [-3, 2.5, -3], "+
		"repeat: {count: 3, step: [0, 0, 3]}",
	"id: cart, kind: mover, shape: box, size: [5, 0.6, 40], position: [8, 0, 0], velocity: [0, 0, 0.3c]",
	"id: gun, kind: sender, carry: true, position: [1, 1, 0]")

func randomInput(random *rand.Rand) Input {
	return Input{
		Heading: spacetime.V(random.NormFloat64(), random.NormFloat64()/3, random.NormFloat64()-0.5),
		Look:    ahead,
		Jump:    random.IntN(4) == 0,
		Brake:   random.IntN(8) == 0,
		Use:     random.IntN(4) == 0,
		Fire:    true,
	}
}

func TestAnyHonestRunIsPassedAndEndsWhereItDid(t *testing.T) {
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 7))
		walks := seed%3 > 0
		level := fmt.Sprintf("player: {position: [0, 1.7, 0], walk: %v, thrust: 20, top_speed: 0.8c}\n", walks) +
			obstacleCourse

		f := newFlight(t, level)
		for range 16 {
			in := randomInput(random)
			f.hold(in, 0.1+0.4*random.Float64())
		}
		recording, err := Unpack(f.Recording.Pack(defaultC))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}

		w := startWorld(t, level)
		if _, err := Replay(t.Context(), w, recording, 0); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
		miss := w.Body(objects.PlayerRef).Path.At(f.Now).Event.Sub(f.eye.Event).S.Len()
		if miss > 1e-3 || len(w.Events) != len(f.Events) {
			t.Errorf("seed %d: it ends %g m off, with %d events for %d", seed, miss, len(w.Events), len(f.Events))
		}
	}
}

// A runway is a level in which a walker lifts a box, and runs along the ground towards a wall.
type runway struct {
	thrust, topSpeed         float64
	length, wallAt, boxAside float64
}

func (r runway) level() string {
	const player = "player: {position: [0, 1.7, 0], walk: true, thrust: %v, top_speed: %vc}\n"
	return fmt.Sprintf(player, r.thrust, r.topSpeed) + worldtest.Objects(
		fmt.Sprintf("id: ground, kind: prop, size: [9, 1, %v], position: [0, -0.5, 0]", r.length),
		fmt.Sprintf("id: wall, kind: prop, size: [9, 9, 0.1], position: [0, 0, %v]", -r.wallAt),
		fmt.Sprintf("id: box, kind: prop, carry: true, position: [%v, 1, 0]", r.boxAside))
}

func TestARunFromAnEasierLevelIsRefused(t *testing.T) {
	for want, change := range map[string]func(played, judged *runway){
		"more than the level's thrust": func(played, _ *runway) { played.thrust = 5.2 },
		"top speed":                    func(played, _ *runway) { played.topSpeed = 0.52 },
		"nothing to stand on":          func(played, _ *runway) { played.length = 400 },
		"out of the player's reach":    func(_, judged *runway) { judged.boxAside = 4 },
		`goes into "wall"`: func(played, judged *runway) {
			played.wallAt = 300
			played.length = 400
			judged.length = 400
		},
	} {
		played := runway{thrust: 5, topSpeed: 0.5, length: 40, wallAt: 30, boxAside: 2}
		judged := played
		change(&played, &judged)

		f := newFlight(t, played.level())
		f.hold(Input{Heading: ahead, Use: true}, 7)
		_, err := Replay(t.Context(), startWorld(t, judged.level()), f.Recording, 0)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestADamagedRunIsRefused(t *testing.T) {
	f := newFlight(t, "title: empty")
	f.hold(forward, 1)
	word := f.Recording.Pack(defaultC)

	for n := range len(word) - 1 {
		cutShort := word[:n]
		oneBitFlipped := word[:n] + string(word[n]^1) + word[n+1:]
		for _, damaged := range []string{cutShort, oneBitFlipped} {
			if recording, err := Unpack(damaged); err == nil && recording.Pack(defaultC) != word {
				t.Errorf("%s was taken for %s", damaged, word)
			}
		}
	}
}

// FuzzReplay varies the stream inside a packed recording, since zlib's checksum refuses nearly any change outside it.
func FuzzReplay(f *testing.F) {
	plan := worldtest.Plan(f, "duration: 1\nplayer: {walk: true}\n"+
		worldtest.Objects(groundPlate, "id: g, kind: sender, carry: true", "id: s, kind: switch"))
	f.Add([]byte("\x060.1\x080.01\x029\x06\x04\x02\x02g\x00\x02\x02\x00\x02\x08\x00\x02\x02\x02\x00"))

	f.Fuzz(func(t *testing.T, stream []byte) {
		const longestRun = 1000 // metres; a longer one would only slow the fuzzing
		recording, err := Unpack(wordFromStream(stream))
		if err != nil || recording.End >= longestRun {
			return
		}

		w := worldtest.Start(t, plan)
		if _, err := Replay(t.Context(), w, recording, 10); err != nil {
			return
		}
		if speed := w.Body(objects.PlayerRef).Path.At(w.Now).U.Beta().Len(); !(speed < 0.97) {
			t.Error("the player got past the top speed")
		}
	})
}
