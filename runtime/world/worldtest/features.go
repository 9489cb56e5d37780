package worldtest

import (
	"fmt"
	"strings"
)

// A Feature is a kind of level that benchmarks time at several sizes, through each interface. Each has a parameter p,
// and two objects named a and b.
type Feature struct {
	Name       string
	HasGravity bool // and so no diagram

	usualCount int
	write      func(count int) string
}

// Questions is the Feature of a long lesson.
var Questions = Feature{Name: "questions", usualCount: 10, write: markdownQuestions}

// Features lists them all.
var Features = []Feature{
	{Name: "decays", usualCount: 20, write: decayChains},
	{Name: "charges", usualCount: 10, write: testCharges},
	{Name: "moons", usualCount: 10, write: moons, HasGravity: true},
	Questions,
	{Name: "things", usualCount: 100, write: groupedThings},
}

// Counts is the usual size, and 10 and 100 times that.
func (f Feature) Counts() []int { return []int{f.usualCount, 10 * f.usualCount, 100 * f.usualCount} }

// Text is the level of a size, without its format line.
func (f Feature) Text(count int) string {
	return "params: {p: {default: 1, min: 1, max: 2}}\nduration: 10\n" + f.write(count)
}

func decayChains(count int) string {
	const muon = "mass: 105.66 MeV, decay: {mean_life: 1, into: [{mass: 0.511 MeV}, {mass: 0}, {mass: 0}]}"
	const pion = "mass: 139.57 MeV, decay: {mean_life: 0.5, into: [{" + muon + "}, {mass: 0}]}"
	period := 5 / float64(count)
	return Objects(
		"id: a, kind: mover, position: [0, 5, 0]",
		fmt.Sprintf("id: b, kind: sender, speed: 0.9c, every: %g, count: %d, body: {%s}", period, count, pion))
}

func testCharges(count int) string {
	return Objects(
		"id: a, kind: mover, size: 0.2, charge: 1 uC, mass: 1, position: [0, 9, 0], velocity: [0.1c, 0, 0]",
		"id: b, kind: field, size: 1000, magnetic: [0, 1, 0]",
		"id: q, kind: mover, size: 0.2, mass: 1, charge: 1, test_charge: true, velocity: [0.5c, 0, 0], "+
			fmt.Sprintf("repeat: {count: %d, step: [0, -0.3, 0]}", count))
}

func moons(count int) string {
	return "player: {position: [0, 0, 90]}\n" + Objects(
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
	clocks := Objects("id: a, kind: clock", "id: b, kind: clock, velocity: [0.6c, 0, 0]")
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
	return Objects(all...)
}
