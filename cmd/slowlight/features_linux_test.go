package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/runtime/world/worldtest"
)

// A featureLevel is a level that is mostly of one feature. Each has two objects named a and b.
type featureLevel struct {
	name       string
	usualCount int
	write      func(count int) string
	hasGravity bool // and so no diagram
}

var featureLevels = []featureLevel{
	{name: "decays", usualCount: 20, write: decayChains},
	{name: "charges", usualCount: 10, write: testCharges},
	{name: "moons", usualCount: 10, write: moons, hasGravity: true},
	{name: "questions", usualCount: 10, write: markdownQuestions},
	{name: "things", usualCount: 100, write: groupedThings},
}

func decayChains(count int) string {
	const muon = "mass: 105.66 MeV, decay: {mean_life: 1, into: [{mass: 0.511 MeV}, {mass: 0}, {mass: 0}]}"
	const pion = "mass: 139.57 MeV, decay: {mean_life: 0.5, into: [{" + muon + "}, {mass: 0}]}"
	period := 5 / float64(count)
	return worldtest.Objects(
		"id: a, kind: mover, position: [0, 5, 0]",
		fmt.Sprintf("id: b, kind: sender, speed: 0.9c, every: %g, count: %d, body: {%s}", period, count, pion))
}

func testCharges(count int) string {
	return worldtest.Objects(
		"id: a, kind: mover, size: 0.2, charge: 1 uC, mass: 1, position: [0, 9, 0], velocity: [0.1c, 0, 0]",
		"id: b, kind: field, size: 1000, magnetic: [0, 1, 0]",
		"id: q, kind: mover, size: 0.2, mass: 1, charge: 1, test_charge: true, velocity: [0.5c, 0, 0], "+
			fmt.Sprintf("repeat: {count: %d, step: [0, -0.3, 0]}", count))
}

func moons(count int) string {
	return "player: {position: [0, 0, 90]}\n" + worldtest.Objects(
		"id: planet, kind: planet, size: 8, mass: 7e11",
		"id: a, kind: clock, position: [0, 6, 0]",
		"id: b, kind: clock, position: [0, 9, 0]",
		"id: moon, kind: mover, size: 0.01, position: [10, 0, 0], velocity: [0, 0, 0.2c], "+
			fmt.Sprintf("repeat: {count: %d, step: [0.02, 0, 0]}", count))
}

func markdownQuestions(count int) string {
	const question = `- {ask: '**Part %d.** If $\gamma = \frac{1}{\sqrt{1 - \beta^2}}$ and {= p}, what is $\tau$?', ` +
		`answer: "[b:proper_time at %d]", unit: s}` + "\n"

	var questions strings.Builder
	for i := range count {
		fmt.Fprintf(&questions, question, i, i%10)
	}
	clocks := worldtest.Objects("id: a, kind: clock", "id: b, kind: clock, velocity: [0.6c, 0, 0]")
	return "questions:\n" + questions.String() + clocks
}

func groupedThings(count int) string {
	const (
		thing     = "id: t%d, kind: prop, shape: %s, position: [%d, 0, %d], rotation: [0, %d, 0], group: street %d"
		perStreet = 50
	)
	shapes := []string{"house", "tree", "barn"}

	all := []string{"id: a, kind: mover", "id: b, kind: sender, position: [0, 1, 4], direction: [1, 0, 0], every: 0.5"}
	for i := range count {
		street, plot := i/perStreet, i%perStreet
		all = append(all, fmt.Sprintf(thing, i, shapes[i%len(shapes)], 20*plot, -20-20*street, 7*i%360, street))
	}
	return worldtest.Objects(all...)
}

// BenchmarkFeatures times the commands and the player on each feature, at 1, 10 and 100 times its usual size.
func BenchmarkFeatures(b *testing.B) {
	const header = "params: {p: {default: 1, min: 1, max: 2}}\nduration: 10\n"

	folder := b.TempDir()
	for _, feature := range featureLevels {
		for _, factor := range []int{1, 10, 100} {
			count := factor * feature.usualCount
			level := writeLevel(b, folder, header+feature.write(count))
			row := func(command string, args ...string) {
				name := fmt.Sprint(feature.name, "/", count, "/", command)
				timeCommand(b, name, append([]string{command, level}, args...)...)
			}

			row("check")
			row("run", "--format", "json")
			row("measure", "clocks", "a", "b")
			row("sweep", "p=1:2:0.5", "a:proper_time")
			timeFrames(b, fmt.Sprint(feature.name, "/", count, "/play"), level, "--time", "4", "--frames", "20")
			if !feature.hasGravity {
				row("diagram", "--output", filepath.Join(folder, "a.svg"))
			}
		}
	}

	const manyQuestions = 5000
	level := writeLevel(b, folder, header+markdownQuestions(manyQuestions))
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
