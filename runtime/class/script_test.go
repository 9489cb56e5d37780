package class_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/pilot"
)

// A script says how the bot plays one room. testdata/rooms/README.md gives its language.
type script struct {
	plays  map[string]scriptedPlay
	trials []trial
}

// A scriptedPlay is a list of moves, whose formulas may use its arguments.
type scriptedPlay struct {
	arguments []string
	moves     []string
}

// A trial is one playing, with how it must end.
type trial struct {
	line     string
	outcome  string // solution, naive, par, win or fail
	play     string
	values   []string
	settings levels.Settings
	says     string // what its debrief must hold
}

var (
	playLine  = regexp.MustCompile(`^play (\w+)(.*)$`)
	trialLine = regexp.MustCompile(`^(solution|naive|par|win|fail): (\w+)(.*?)(?: with (.*?))?(?: -> (.*))?$`)
)

func readScript(t *testing.T, path string) script {
	text, err := os.ReadFile(path)
	must(t, err)

	s := script{plays: map[string]scriptedPlay{}}
	lastPlay := ""
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		isIndented := strings.HasPrefix(line, " ")
		line = strings.TrimSpace(line)

		playMatch, trialMatch := playLine.FindStringSubmatch(line), trialLine.FindStringSubmatch(line)
		switch {
		case line == "":
		case isIndented:
			play := s.plays[lastPlay]
			play.moves = append(play.moves, line)
			s.plays[lastPlay] = play
		case playMatch != nil:
			lastPlay = playMatch[1]
			s.plays[lastPlay] = scriptedPlay{arguments: splitAtCommas(playMatch[2])}
		case trialMatch != nil:
			s.trials = append(s.trials, trial{
				line: line, outcome: trialMatch[1], play: trialMatch[2], values: splitAtCommas(trialMatch[3]),
				settings: readSettings(t, trialMatch[4]), says: trialMatch[5],
			})
		default:
			t.Fatalf("%s: %q is neither a play, an indented move nor a trial", path, line)
		}
	}
	return s
}

func readSettings(t *testing.T, text string) levels.Settings {
	settings := levels.Settings{}
	for _, assignment := range splitAtCommas(text) {
		name, formula, _ := strings.Cut(assignment, "=")
		value, err := quantity.NewScope(1).Evaluate(formula)
		must(t, err)
		settings[strings.TrimSpace(name)] = value
	}
	return settings
}

// splitAtCommas leaves alone those that are in brackets.
func splitAtCommas(text string) []string {
	var parts []string
	depth, start := 0, 0
	for i, letter := range text + "," {
		switch {
		case letter == '(':
			depth++
		case letter == ')':
			depth--
		case letter == ',' && depth == 0:
			if part := strings.TrimSpace(text[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts
}

// A performer makes a bot follow a script.
type performer struct {
	*bot
	scope *quantity.Scope
	trace bool
}

func (s *script) perform(b *bot, trial *trial, trace bool) {
	play, found := s.plays[trial.play]
	if !found || len(play.arguments) != len(trial.values) {
		b.t.Fatalf("there is no play %q with %d arguments", trial.play, len(trial.values))
	}
	p := performer{bot: b, scope: b.Level.Scope(), trace: trace}
	for i, name := range play.arguments {
		p.scope.Names[name] = p.number(trial.values[i])
	}
	for _, move := range play.moves {
		if !b.knowsVerdict() {
			p.makeMove(move)
		}
	}
}

// look gives formulas the player's state by its names.
func (p *performer) look() {
	names, place := p.scope.Names, p.position()
	names["x"], names["y"], names["z"] = place.X, place.Y, place.Z
	names["r"] = math.Hypot(place.X, place.Z)
	names["t"], names["tau"] = p.Seconds(p.state.Event.T), p.Seconds(p.state.Tau)
	names["v"] = p.state.U.Beta().Len()
}

func (p *performer) number(formula string) float64 {
	p.look()
	x, err := p.scope.Answer(formula, p.placeOf)
	must(p.t, err)
	return x
}

func (p *performer) holds(condition string) bool {
	p.look()
	holds, err := p.scope.Holds(condition, p.placeOf)
	must(p.t, err)
	return holds
}

// placeOf reads [ID:x], [ID:y] or [ID:z] at the player's world time.
func (p *performer) placeOf(reading string) (float64, error) {
	id, axisName, _ := strings.Cut(reading, ":")
	ref, err := p.Find(id)
	axis := strings.Index("xyz", axisName)
	if err != nil || axis < 0 {
		return 0, fmt.Errorf("[%s] is not an object's x, y or z", reading)
	}
	return p.Body(ref).Path.At(p.state.Event.T).Event.S.Array()[axis], nil
}

func (p *performer) vector(formulas []string) spacetime.Vec3 {
	if len(formulas) == 0 {
		return spacetime.Vec3{}
	}
	return spacetime.V(p.number(formulas[0]), p.number(formulas[1]), p.number(formulas[2]))
}

func (p *performer) makeMove(move string) {
	action, condition, _ := strings.Cut(move, " until ")
	verb, rest, _ := strings.Cut(action, " ")
	arguments := splitAtCommas(rest)
	until := func(input func() pilot.Input) {
		for !p.knowsVerdict() && !p.holds(condition) {
			p.step(input())
		}
	}

	switch fmt.Sprint(verb, "/", len(arguments)) {
	case "north/2":
		p.goNorth(p.number(arguments[0]), p.number(arguments[1]))
	case "go/3":
		p.goTo(p.number(arguments[0]), p.number(arguments[1]), p.number(arguments[2]))
	case "steer/4":
		until(func() pilot.Input {
			return pilot.Input{Speed: p.number(arguments[0]), Heading: p.vector(arguments[1:])}
		})
	case "circle/2":
		until(func() pilot.Input { return p.circling(p.number(arguments[0]), p.number(arguments[1])) })
	case "wait/0":
		until(func() pilot.Input { return pilot.Input{} })
	case "brake/0":
		until(func() pilot.Input { return pilot.Input{Brake: true} })
	case "use/0", "use/3", "fire/0", "fire/3", "jump/0":
		input := p.steering
		input.Look = p.vector(arguments)
		input.Use, input.Fire, input.Jump = verb == "use", verb == "fire", verb == "jump"
		p.step(input)
	default:
		p.t.Fatalf("%q is not a move", move)
	}

	if p.trace {
		p.look()
		names := p.scope.Names
		p.t.Logf("%-40s t %.2f  tau %.2f  at %.2f, %.2f, %.2f  %.3fc",
			move, names["t"], names["tau"], names["x"], names["y"], names["z"], names["v"])
	}
}

// circling goes anticlockwise about the origin, heading some degrees inwards of the tangent.
func (p *performer) circling(speed, inwards float64) pilot.Input {
	outwards := spacetime.Vec3{X: p.position().X, Z: p.position().Z}.Unit()
	turn := (90 + inwards) * quantity.Degree
	return pilot.Input{Heading: outwards.Turned(spacetime.Vec3{Y: 1}, turn), Speed: speed}
}
