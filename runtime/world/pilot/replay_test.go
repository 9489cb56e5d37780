package pilot

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestAnyHonestRunIsPassedAndEndsWhereItDid(t *testing.T) {
	things := list(ground, "id: wall, kind: prop, size: [30, 4, 0.3], position: [0, 2, -7]", "id: step, kind: prop, size: [4, 0.8, 4], position: [3, 0, -2]",
		"id: post, kind: prop, shape: cylinder, size: [1, 5, 1], position: [-3, 2.5, -3], repeat: {count: 3, step: [0, 0, 3]}",
		"id: cart, kind: mover, shape: box, size: [5, 0.6, 40], position: [8, 0, 0], velocity: [0, 0, 0.3c]", "id: gun, kind: sender, carry: true, position: [1, 1, 0]")
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 7))
		level := fmt.Sprintf("player: {position: [0, 1.7, 0], walk: %v, thrust: 20, top_speed: 0.8c}\n", seed%3 > 0) + things
		f := fly(t, level)
		for range 16 {
			in := Input{Heading: spacetime.V(random.NormFloat64(), random.NormFloat64()/3, random.NormFloat64()-0.5), Look: forward.Heading,
				Jump: random.IntN(4) == 0, Brake: random.IntN(8) == 0, Use: random.IntN(4) == 0, Fire: true}
			f.hold(in, 0.1+0.4*random.Float64())
		}
		run, err := Unpack(f.Recording.Pack(10))
		w := worldtest.Start(t, worldtest.Plan(t, level))
		if err == nil {
			_, err = Replay(t.Context(), w, run, 0)
		}
		if miss := w.Body(0).Path.At(f.Now).Event.Sub(f.Event).S.Len(); err != nil || miss > 1e-3 || len(w.Events) != len(f.Events) {
			t.Errorf("seed %d: %v; it ends %g m off, with %d events for %d", seed, err, miss, len(w.Events), len(f.Events))
		}
	}
}

func TestARunFromAKinderLevelIsRefused(t *testing.T) {
	const player, wall, box = "player: {position: [0, 1.7, 0], walk: true, thrust: 5, top_speed: 0.5c}\n", "id: wall, kind: prop, size: [9, 9, 0.1], position: [0, 0, -30]",
		"id: box, kind: prop, carry: true, position: [2, 1, 0]"
	level := player + list("id: ground, kind: prop, size: [9, 1, 40], position: [0, -0.5, 0]", wall, box)
	for want, kinder := range map[string]*strings.Replacer{
		"more than the level's thrust": strings.NewReplacer("thrust: 5", "thrust: 5.2"),
		"top speed":                    strings.NewReplacer("0.5c", "0.52c"),
		"nothing to stand on":          strings.NewReplacer("1, 40]", "1, 400]"),
		"out of the player's reach":    strings.NewReplacer(),
		`goes into "wall"`:             strings.NewReplacer("-30]", "-300]"),
	} {
		played, judged := kinder.Replace(level), level
		switch want {
		case "out of the player's reach":
			judged = strings.Replace(level, "[2, 1, 0]", "[4, 1, 0]", 1)
		case `goes into "wall"`:
			played, judged = strings.Replace(played, "1, 40]", "1, 400]", 1), strings.Replace(level, "1, 40]", "1, 400]", 1)
		}
		f := fly(t, played)
		f.hold(Input{Heading: forward.Heading, Use: true}, 7)
		if _, err := Replay(t.Context(), worldtest.Start(t, worldtest.Plan(t, judged)), f.Recording, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWhatIsCarriedKeepsThePlayersTimeAndThenCoasts(t *testing.T) {
	f := fly(t, "player: {thrust: 10, top_speed: 0.8c}\n"+list("id: watch, kind: clock, carry: true, on: player, position: [0, -0.5, 0]"))
	f.hold(forward, 3)
	watch := f.Body(1).Path
	worldtest.Near(t, "its clock", watch.At(f.Now).Tau, f.Tau, 0.02) // it hears of each change 0.5 m late
	for now := 1.0; now < 10; now += 0.013 {
		if lag := rapidity(watch.At(now).U, f.path().At(now).U); lag > 0.2 {
			t.Fatalf("at %v it darts, by a rapidity of %v", now, lag)
		}
	}
	f.hold(Input{Heading: forward.Heading, Use: true}, 0.1)
	f.hold(Input{Brake: true}, 3)
	worldtest.Near(t, "its speed", watch.At(f.Now).U.Beta().Len(), 0.8, 1e-9)
	worldtest.Near(t, "the player's", f.U.Beta().Len(), 0, 1e-9)
}

func TestADamagedRunIsRefused(t *testing.T) {
	f := fly(t, "title: empty")
	f.hold(forward, 1)
	word := f.Recording.Pack(10)
	for n := range len(word) - 1 {
		for _, damaged := range []string{word[:n], word[:n] + string(word[n]^1) + word[n+1:]} {
			if run, err := Unpack(damaged); err == nil && run.Pack(10) != word {
				t.Errorf("%s was taken for %s", damaged, word)
			}
		}
	}
}

func FuzzReplay(f *testing.F) {
	plan := worldtest.Plan(f, "duration: 1\nplayer: {walk: true}\n"+list(ground, "id: g, kind: sender, carry: true", "id: s, kind: switch"))
	f.Add([]byte("\x060.1\x080.01\x029\x06\x04\x02\x02g\x00\x02\x02\x00\x02\x08\x00\x02\x02\x02\x00"))
	f.Fuzz(func(t *testing.T, inner []byte) {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		_, _ = w.Write(inner)
		_ = w.Close()
		if run, err := Unpack("1:" + base64.RawURLEncoding.EncodeToString(packed.Bytes())); err == nil && run.End < 1000 {
			world := worldtest.Start(t, plan)
			if _, err := Replay(t.Context(), world, run, 10); err == nil && !(world.Body(0).Path.At(world.Now).U.Beta().Len() < 0.97) {
				t.Error("the player got past the top speed")
			}
		}
	})
}
