package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"slowlight/runtime/world/worldtest"
)

// BenchmarkFeatures times the commands and the player on each feature, at 1, 10 and 100 times its usual size.
func BenchmarkFeatures(b *testing.B) {
	folder := b.TempDir()
	for _, feature := range worldtest.Features {
		for _, count := range feature.Counts() {
			level := writeLevel(b, folder, feature.Text(count))
			row := func(command string, args ...string) {
				name := fmt.Sprint(feature.Name, "/", count, "/", command)
				timeCommand(b, name, append([]string{command, level}, args...)...)
			}

			row("check")
			row("run", "--format", "json")
			row("measure", "clocks", "a", "b")
			row("sweep", "p=1:2:0.5", "a:proper_time")
			timeFrames(b, fmt.Sprint(feature.Name, "/", count, "/play"), level, "--time", "4", "--frames", "20")
			if !feature.HasGravity {
				row("diagram", "--output", filepath.Join(folder, "a.svg"))
			}
		}
	}

	const manyQuestions = 5000
	level := writeLevel(b, folder, worldtest.Questions.Text(manyQuestions))
	timeCommand(b, fmt.Sprint("questions/", manyQuestions, "/check"), "check", level)
}

// BenchmarkRiders traces the last of some riders, each of which accelerates on the one before.
func BenchmarkRiders(b *testing.B) {
	const burn = "kind: clock, legs: [{proper_duration: 2, acceleration: %s}]"

	folder := b.TempDir()
	chain := []string{"id: r0, " + fmt.Sprintf(burn, "[0, 3, 0]")}
	for i, acceleration := range []string{"[0, 2, -2]", "[2, 0, 0]", "[-1, 1, 0]"} {
		rider := fmt.Sprint("r", i+1)
		chain = append(chain, fmt.Sprintf("id: %s, on: r%d, position: [0.3, 0, 0], "+burn, rider, i, acceleration))
		level := writeLevel(b, folder, "player: {position: [0, 1, 4]}\n"+worldtest.Objects(chain...))
		timeCommand(b, fmt.Sprint(i+1), "render", level, "--time", "1", "--telescope", rider,
			"--renderer", "trace", "--samples", "1", "--size", "128x72", "--output", filepath.Join(folder, "a.png"))
	}
}
