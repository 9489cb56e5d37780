package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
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

// timeCommand runs the program, and reports how long a user would wait.
func timeCommand(b *testing.B, name string, args ...string) {
	b.Run(name, func(b *testing.B) {
		var cmd *exec.Cmd
		for b.Loop() {
			cmd = exec.Command("slowlight", args...)
			if err := cmd.Run(); err != nil {
				b.Fatal(args, err)
			}
		}
		hideTimePerLoop(b)
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		processorTime := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		b.ReportMetric(processorTime.Seconds()*1000, "ms-of-processor")
		reportPeakMemory(b, cmd.ProcessState)
	})
}

// frameTimes is what slowlight bench prints.
type frameTimes struct {
	Median  float64 `json:"median_ms"`
	P99     float64 `json:"p99_ms"`
	Slowest float64 `json:"slowest_ms"`
	Load    float64 `json:"load_ms"`
}

// runBench runs slowlight bench on a level.
func runBench(b *testing.B, level string, flags ...string) (times frameTimes, process *os.ProcessState) {
	cmd := exec.Command("slowlight", append([]string{"bench", level}, flags...)...)
	out, err := cmd.Output()
	if err != nil {
		b.Fatal(cmd.Args, err)
	}
	if err := json.Unmarshal(out, &times); err != nil {
		b.Fatal(err)
	}
	return times, cmd.ProcessState
}

// reportFrames times a level with the shaders that the driver has kept, and returns its median frame.
func reportFrames(b *testing.B, level string, flags ...string) (milliseconds float64) {
	var times frameTimes
	var process *os.ProcessState
	for b.Loop() {
		times, process = runBench(b, level, flags...)
	}
	hideTimePerLoop(b)
	b.ReportMetric(times.Median, "ms/frame")
	b.ReportMetric(times.P99/times.Median, "p99/median")
	b.ReportMetric(times.Slowest/times.Median, "slowest/median")
	b.ReportMetric(times.Load, "ms-to-load")
	reportPeakMemory(b, process)
	return times.Median
}

func timeFrames(b *testing.B, name, level string, flags ...string) {
	b.Run(name, func(b *testing.B) { reportFrames(b, level, flags...) })
}

func hideTimePerLoop(b *testing.B) { b.ReportMetric(0, "ns/op") }

// reportPeakMemory reports nothing unless a child has used more than this process, since its peak starts at that.
func reportPeakMemory(b *testing.B, child *os.ProcessState) {
	var own syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &own); err != nil {
		b.Fatal(err)
	}
	if kilobytes := child.SysUsage().(*syscall.Rusage).Maxrss; kilobytes > own.Maxrss {
		b.ReportMetric(float64(kilobytes/1024), "MB")
	}
}

const formatLine = "format: 1\n"

// writeLevel puts a level that has no format line into a folder, and returns its path.
func writeLevel(b *testing.B, folder, text string) string {
	name := fmt.Sprintf("%x.yaml", sha256.Sum256([]byte(text)))
	worldtest.WriteFiles(b, folder, map[string]string{name: formatLine + text})
	return filepath.Join(folder, name)
}

// builtinText is a built-in level without its format line.
func builtinText(b *testing.B, name string) string {
	builtin, err := levels.FindBuiltin(name)
	if err != nil {
		b.Fatal(err)
	}
	return strings.TrimPrefix(string(builtin.Source().Bytes()), formatLine)
}

func BenchmarkFrames(b *testing.B) {
	folder := b.TempDir()
	timeFrames(b, "floor", writeLevel(b, folder, ""))
	for _, level := range levels.Builtins() {
		b.Run(level.Name, func(b *testing.B) {
			runBench(b, level.Name, "--frames", "100") // so that the driver has its shaders
			reportFrames(b, level.Name, "--frames", "100")
		})
	}

	village := builtinText(b, "village")
	withNoSun := regexp.MustCompile(`.*kind: sun.*\n`).ReplaceAllString(village, "")
	timeFrames(b, "village-with-no-sun", writeLevel(b, folder, withNoSun), "--frames", "100")

	if err := noisePicture().Save(filepath.Join(folder, "noise.png")); err != nil {
		b.Fatal(err)
	}
	largeMaterials := regexp.MustCompile(`(?s)(id: (?:meadow|west hut|east hut).*?material: \{)`)
	withPictures := largeMaterials.ReplaceAllString(village, "${1}texture: noise.png, ")
	timeFrames(b, "village-with-pictures", writeLevel(b, folder, withPictures), "--frames", "100")

	for _, screen := range objects.Screens[1:] { // all but the flat one
		timeFrames(b, "lattice-"+screen, "lattice", "--screen", screen)
	}
}

// BenchmarkCold is the wait for each built-in's first frame on a computer that has never compiled a shader.
func BenchmarkCold(b *testing.B) {
	b.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	for _, level := range levels.Builtins() {
		b.Run(level.Name, func(b *testing.B) {
			var times frameTimes
			for b.Loop() {
				times, _ = runBench(b, level.Name, "--frames", "1")
			}
			hideTimePerLoop(b)
			b.ReportMetric(times.Load, "ms-to-first-frame")
		})
	}
}

// noisePicture has ramps of red and green, and a blue that changes from each pixel to the next.
func noisePicture() film.Picture {
	const side = 1024
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			blueOffset := picture.PixOffset(x, y) + 2
			picture.SetRGBA(x, y, color.RGBA{R: uint8(x), G: uint8(y), B: uint8(blueOffset * blueOffset / 256), A: 255})
		}
	}
	return film.Picture{Screen: picture}
}

// A swarmMotion writes the kind and the motion of an object at a place, from a random vector of the unit cube about 0.
type swarmMotion func(place, random spacetime.Vec3) string

func roundedVector(v spacetime.Vec3) string { return fmt.Sprintf("[%.2f, %.2f, %.2f]", v.X, v.Y, v.Z) }

func steadyMotion(_, random spacetime.Vec3) string {
	return "kind: mover, velocity: " + roundedVector(random.Scale(8))
}

func acceleratedMotion(_, random spacetime.Vec3) string {
	return "kind: mover, legs: [{proper_duration: 20, acceleration: " + roundedVector(random.Scale(2)) + "}]"
}

func orbitingMotion(place, _ spacetime.Vec3) string {
	return "kind: mover, orbit: {speed: 0.4c, center: " + roundedVector(place.Add(spacetime.Vec3{X: 15})) + "}"
}

func shortLivedMotion(_, random spacetime.Vec3) string {
	return fmt.Sprintf("kind: sender, every: 0.5, start: %.2f, lifetime: 0.5, direction: %s",
		random.X-14, roundedVector(random.Add(spacetime.Vec3{Y: 1})))
}

// swarm fills the view with objects, whose size falls as they grow in number.
func swarm(count int, motion swarmMotion) string {
	const object = `id: o%d, shape: %s, size: %.2f, position: %s, material: {color: "#%06x", ir: 0.5, uv: 0.5}, %s`
	random := rand.New(rand.NewPCG(uint64(count), 4))
	inUnitCube := func() spacetime.Vec3 {
		return spacetime.V(random.Float64()-0.5, random.Float64()-0.5, random.Float64()-0.5)
	}
	size := 20 / math.Cbrt(float64(count))

	all := make([]string, count)
	for i := range all {
		place := inUnitCube().Scale(100).Add(spacetime.Vec3{Z: -60})
		colour := random.IntN(1 << 24)
		fields := motion(place, inUnitCube())
		all[i] = fmt.Sprintf(object, i, shape.Names[i%4], size, roundedVector(place), colour, fields)
	}
	return "sky: {color: navy}\n" + worldtest.Objects(all...)
}

func BenchmarkCrowd(b *testing.B) {
	folder := b.TempDir()
	timeLevel := func(name string, count int, level string, flags ...string) {
		timeFrames(b, fmt.Sprint(name, "/", count), writeLevel(b, folder, level), append(flags, "--frames", "20")...)
	}

	for _, count := range []int{1000, 10_000, 100_000} {
		timeLevel("steady", count, swarm(count, steadyMotion))
	}
	for _, crowd := range []struct {
		name   string
		motion swarmMotion
	}{
		{"accelerated", acceleratedMotion},
		{"orbiting", orbitingMotion},
		{"short-lived", shortLivedMotion},
	} {
		for _, count := range []int{50, 500, 5000} {
			timeLevel(crowd.name, count, swarm(count, crowd.motion), "--time", "12")
		}
	}

	const model = "id: a, kind: mover, size: 4, position: [2, 0, -6], velocity: [0.3c, 0, 0], rotation: [50, 0, 0], " +
		"model: "
	for _, segments := range []int{50, 158, 500} {
		file := fmt.Sprint(segments, ".obj")
		worldtest.WriteFiles(b, folder, map[string]string{
			file:        worldtest.Torus(segments, segments),
			"torus.mtl": "newmtl a\nKd 0.8 0.3 0.1\n",
		})
		timeLevel("triangles", 2*segments*segments, worldtest.Objects(model+file))
	}

	const lamps = "  - {id: more, kind: lamp, lit: true, reach: 2, size: 0.2, position: [0, 3, 4], " +
		"repeat: {count: %d, step: [0, 0, -3]}, material: {temperature: 6500}}\n"
	darkHall := strings.Replace(builtinText(b, "hall"), "at: [-1.5", "at: [99", 1) // its own light comes too late
	for _, count := range []int{1, 8} {
		timeLevel("lamps", count, darkHall+fmt.Sprintf(lamps, count))
	}
}

// BenchmarkSun times levels under a sun, and against the same with none.
func BenchmarkSun(b *testing.B) {
	folder := b.TempDir()
	timeLevel := func(name, level string, flags ...string) {
		const sun = "- {id: sun, kind: sun, direction: [0.55, -0.68, -0.3]}\n"
		flags = append(flags, "--frames", "20")
		b.Run(name, func(b *testing.B) {
			unlit, _ := runBench(b, writeLevel(b, folder, level), flags...)
			sunlit := reportFrames(b, writeLevel(b, folder, level+sun), flags...)
			b.ReportMetric(sunlit/unlit.Median, "sunlit/unlit")
		})
	}

	for _, count := range []int{1000, 10_000, 100_000} {
		timeLevel(fmt.Sprint("crowd/", count), swarm(count, steadyMotion))
	}

	const ground = "id: ground, kind: prop, shape: plate, size: 200, position: [0, -3, 0], rotation: [-90, 0, 0]"
	for _, engine := range []struct{ name, motion string }{
		{"accelerating", "legs: [{proper_duration: 9, acceleration: [1, 0, 0]}]"},
		{"spinning", "spin: [0, 20, 0]"},
		{"orbiting", "orbit: {speed: 0.1c, center: [0, -1, -18]}"},
	} {
		mover := "id: engine, kind: mover, shape: engine, position: [0, -1, -9], " + engine.motion
		timeLevel("engine/"+engine.name, worldtest.Objects(ground, mover), "--time", "1.2")
	}
}

func BenchmarkCommand(b *testing.B) {
	folder := b.TempDir()
	toPicture := "--output=" + filepath.Join(folder, "a.png")
	toFilm := "--output=" + filepath.Join(folder, "a.mp4")

	for _, command := range []string{"check", "run", "look"} {
		timeCommand(b, command, command, "sender-receiver")
	}
	for _, size := range []string{"128x72", "405x228", "1280x720"} {
		timeCommand(b, "trace/"+size,
			"render", "village", "--renderer", "trace", "--samples", "1", "--size", size, toPicture)
	}
	for _, frames := range []int{3, 30, 300} {
		timeCommand(b, fmt.Sprint("film/", frames),
			"render", "lattice", "--size", "640x360", "--samples", "1", "--frames", fmt.Sprint("0:", frames-1), toFilm)
	}

	const eventsPerSecond = 200
	pulses := worldtest.Objects(
		"id: a, kind: emitter, every: 0.01, direction: [1, 0, 0]",
		"id: b, kind: detector, position: [5, 0, 0]")
	for _, events := range []int{10_000, 100_000, 1_000_000} {
		level := writeLevel(b, folder, fmt.Sprintf("duration: %d\n", events/eventsPerSecond)+pulses)
		timeCommand(b, fmt.Sprint("events/", events), "run", level, "--format", "csv")
		timeCommand(b, fmt.Sprint("diagram/", events), "diagram", level, toPicture)
	}
}

// BenchmarkStart waits until a screenshot has the level in it. Its first start finds no cache of shaders or fonts.
func BenchmarkStart(b *testing.B) {
	d := newDesktop(b)
	unit := "ms-first"
	for b.Loop() {
		for range 2 {
			began := time.Now()
			editor := d.openEditor("Slowlight", "edit", "sender-receiver")
			b.ReportMetric(time.Since(began).Seconds()*1000, unit)
			d.closeWindow(editor)
			unit = "ms"
		}
	}
	hideTimePerLoop(b)
}
