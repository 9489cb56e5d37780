package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/world/worldtest"
)

// timed runs the program, and reports what a user would wait for.
func timed(b *testing.B, name string, args ...string) {
	b.Run(name, func(b *testing.B) {
		var out []byte
		var cmd *exec.Cmd
		for b.Loop() {
			cmd = exec.Command("slowlight", args...)
			var err error
			if args[0] == "bench" {
				out, err = cmd.Output()
			} else {
				err = cmd.Run()
			}
			if err != nil {
				b.Fatal(args, err)
			}
		}
		var frames map[string]float64
		if b.ReportMetric(0, "ns/op"); json.Unmarshal(out, &frames) != nil {
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		} else {
			b.ReportMetric(frames["median_ms"], "ms/frame")
			b.ReportMetric(frames["p99_ms"]/frames["median_ms"], "p99/median")
			b.ReportMetric(frames["load_ms"], "ms-to-load")
		}
		var own syscall.Rusage // a child's peak starts at its parent's
		if peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss; syscall.Getrusage(syscall.RUSAGE_SELF, &own) == nil && peak > own.Maxrss {
			b.ReportMetric(float64(peak/1024), "MB")
		}
	})
}

// levelFile writes a level into a folder.
func levelFile(b *testing.B, folder, text string) string {
	name := fmt.Sprintf("%x.yaml", sha256.Sum256([]byte(text)))
	worldtest.Write(b, folder, map[string]string{name: "format: 1\n" + text})
	return filepath.Join(folder, name)
}

// swarm fills the view with objects, whose size falls as they grow in number.
func swarm(count int, motion func(place, way spacetime.Vec3) string) string {
	random, all := rand.New(rand.NewPCG(uint64(count), 4)), make([]string, count)
	around := func() spacetime.Vec3 {
		return spacetime.V(random.Float64()-0.5, random.Float64()-0.5, random.Float64()-0.5)
	}
	for i := range all {
		place := around().Scale(100).Add(spacetime.Vec3{Z: -60})
		all[i] = fmt.Sprintf(`id: o%d, shape: %s, size: %.2f, position: [%.2f, %.2f, %.2f], material: {color: "#%06x", ir: 0.5, uv: 0.5}, %s`,
			i, shape.Names[i%4], 20/math.Cbrt(float64(count)), place.X, place.Y, place.Z, random.IntN(1<<24), motion(place, around()))
	}
	return "sky: {color: navy}\n" + worldtest.Objects(all...)
}

func BenchmarkFrames(b *testing.B) {
	folder := b.TempDir()
	timed(b, "floor", "bench", levelFile(b, folder, ""))
	for _, level := range levels.Builtins() {
		timed(b, level.Name, "bench", level.Name, "--frames", "100")
	}
	village, _ := levels.FindBuiltin("village")
	timed(b, "village-with-no-sun", "bench", "--frames", "100", levelFile(b, folder, regexp.MustCompile(`.*(format: 1|kind: sun).*\n`).ReplaceAllString(string(village.Source().Bytes()), "")))
	picture := image.NewRGBA(image.Rect(0, 0, 1024, 1024))
	for i := range picture.Pix {
		picture.Pix[i] = [4]uint8{uint8(i / 4), uint8(i >> 12), uint8(i * i >> 8), 255}[i%4]
	}
	if err := (film.Picture{Screen: picture}).Save(filepath.Join(folder, "noise.png")); err != nil {
		b.Fatal(err)
	}
	timed(b, "village-with-pictures", "bench", "--frames", "100", levelFile(b, folder,
		regexp.MustCompile(`(?s)(id: (?:meadow|west hut|east hut).*?material: \{)`).ReplaceAllString(strings.TrimPrefix(string(village.Source().Bytes()), "format: 1\n"), "${1}texture: noise.png, ")))
	for _, screen := range objects.Screens[1:] {
		timed(b, "lattice-"+screen, "bench", "lattice", "--screen", screen)
	}
}

func BenchmarkCrowd(b *testing.B) {
	folder := b.TempDir()
	vector := func(v spacetime.Vec3) string { return fmt.Sprintf("[%.2f, %.2f, %.2f]", v.X, v.Y, v.Z) }
	steady := func(_, way spacetime.Vec3) string { return "kind: mover, velocity: " + vector(way.Scale(8)) }
	for _, n := range []int{1000, 10_000, 100_000} {
		timed(b, fmt.Sprint("steady/", n), "bench", levelFile(b, folder, swarm(n, steady)), "--frames", "20")
	}
	for _, n := range []int{100, 1000, 10_000} {
		timed(b, fmt.Sprint("sunlit/", n), "bench", levelFile(b, folder, swarm(n, steady)+"- {id: sun, kind: sun}\n"), "--frames", "20")
	}
	for _, kind := range []struct {
		name   string
		motion func(place, way spacetime.Vec3) string
	}{
		{"accelerated", func(_, way spacetime.Vec3) string {
			return "kind: mover, legs: [{proper_duration: 20, acceleration: " + vector(way.Scale(2)) + "}]"
		}},
		{"orbiting", func(place, _ spacetime.Vec3) string {
			return "kind: mover, orbit: {speed: 0.4c, center: " + vector(place.Add(spacetime.Vec3{X: 15})) + "}"
		}},
		{"short-lived", func(_, way spacetime.Vec3) string {
			return fmt.Sprintf("kind: sender, every: 0.5, start: %.2f, lifetime: 0.5, direction: %s", way.X-14, vector(way.Add(spacetime.Vec3{Y: 1})))
		}},
	} {
		for _, n := range []int{50, 500, 5000} {
			timed(b, fmt.Sprint(kind.name, "/", n), "bench", levelFile(b, folder, swarm(n, kind.motion)), "--frames", "20", "--time", "12")
		}
	}
	for _, round := range []int{50, 158, 500} {
		name := fmt.Sprint(round, ".obj")
		worldtest.Write(b, folder, map[string]string{name: worldtest.Torus(round, round), "torus.mtl": "newmtl a\nKd 0.8 0.3 0.1\n"})
		timed(b, fmt.Sprint("triangles/", 2*round*round), "bench", "--frames", "20",
			levelFile(b, folder, worldtest.Objects("id: a, kind: mover, size: 4, position: [2, 0, -6], velocity: [0.3c, 0, 0], rotation: [50, 0, 0], model: "+name)))
	}
	hall, _ := levels.FindBuiltin("hall")
	for _, n := range []int{1, 8} {
		timed(b, fmt.Sprint("lamps/", n), "bench", "--frames", "20", levelFile(b, folder, strings.TrimPrefix(strings.Replace(string(hall.Source().Bytes()), "at: [-1.5", "at: [99", 1), "format: 1\n")+
			fmt.Sprintf("  - {id: more, kind: lamp, lit: true, reach: 2, size: 0.2, position: [0, 3, 4], repeat: {count: %d, step: [0, 0, -3]}, material: {temperature: 6500}}\n", n)))
	}
}

func BenchmarkCommand(b *testing.B) {
	folder := b.TempDir()
	out := func(name string) string { return "--output=" + filepath.Join(folder, name) }
	for _, command := range []string{"check", "run", "look"} {
		timed(b, command, command, "sender-receiver")
	}
	for _, size := range []string{"128x72", "405x228", "1280x720"} {
		timed(b, "trace/"+size, "render", "village", "--renderer", "trace", "--samples", "1", "--size", size, out("a.png"))
	}
	for _, frames := range []int{3, 30, 300} {
		timed(b, fmt.Sprint("film/", frames), "render", "lattice", "--size", "640x360", "--samples", "1", "--frames", fmt.Sprint("0:", frames-1), out("a.mp4"))
	}
	for _, events := range []int{10_000, 100_000, 1_000_000} {
		level := levelFile(b, folder, fmt.Sprintf("duration: %d\n", events/200)+worldtest.Objects("id: a, kind: emitter, every: 0.01, direction: [1, 0, 0]", "id: b, kind: detector, position: [5, 0, 0]"))
		timed(b, fmt.Sprint("events/", events), "run", level, "--format", "csv")
		timed(b, fmt.Sprint("diagram/", events), "diagram", level, out("a.png"))
	}
}

// BenchmarkStart waits until a screenshot has the level in it. Its first start finds no cache of shaders or fonts.
func BenchmarkStart(b *testing.B) {
	d, name := newDesktop(b), "ms-first"
	for b.Loop() {
		for range 2 {
			began := time.Now()
			quit := d.edit("Slowlight", "edit", "sender-receiver")
			b.ReportMetric(time.Since(began).Seconds()*1000, name)
			d.must(quit())
			name = "ms"
		}
	}
	b.ReportMetric(0, "ns/op")
}
