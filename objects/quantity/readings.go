package quantity

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"slowlight/objects/pattern"
)

// A reading is a number that a formula takes from a run. It stands in square brackets: [eye:detect:2:t in ship].
var readingPattern = pattern.Lazy(`\[[^][]*]`)

// HasReadings tells whether a formula takes anything from the run.
func HasReadings(formula string) bool { return readingPattern().MatchString(formula) }

// ReadingsIn lists what stands in each pair of a formula's square brackets.
func ReadingsIn(formula string) []string {
	readings := readingPattern().FindAllString(formula, -1)
	for i, bracketed := range readings {
		readings[i] = unbracket(bracketed)
	}
	return readings
}

func unbracket(reading string) string { return strings.TrimSpace(strings.Trim(reading, "[]")) }

var namePattern = pattern.Lazy(`[\pL_][\pL\d_]*`)

// NamesIn lists the names in a formula, those of functions too, but for what stands in its readings.
func NamesIn(formula string) []string {
	return namePattern().FindAllString(readingPattern().ReplaceAllString(formula, " "), -1)
}

// Answer works out a formula that may hold readings, with or without an "=" before it. It asks read for the value of
// what stands in each pair of square brackets.
func (s *Scope) Answer(formula string, read func(reading string) (float64, error)) (float64, error) {
	arithmetic, err := withReadings(strings.TrimPrefix(strings.TrimSpace(formula), "="), read)
	if err != nil {
		return 0, err
	}
	return s.Evaluate(arithmetic)
}

// withReadings puts the value of each reading in its place.
func withReadings(formula string, read func(reading string) (float64, error)) (string, error) {
	var err error
	arithmetic := readingPattern().ReplaceAllStringFunc(formula, func(bracketed string) string {
		if err != nil {
			return ""
		}
		var x float64
		x, err = read(unbracket(bracketed))
		return "(" + strconv.FormatFloat(x, 'e', -1, 64) + ")"
	})
	return arithmetic, err
}

// CheckAnswer reports what would be wrong with a formula for Answer, whatever its readings turn out to be.
func (s *Scope) CheckAnswer(formula string) error {
	_, err := s.Answer(formula, func(string) (float64, error) { return 1, nil })
	if errors.Is(err, errNotFinite) {
		return nil // the true readings may well give it a value
	}
	return err
}

// RenameIn changes an id in a formula's readings, wherever it names that object, its members or its bodies.
func RenameIn(formula, oldID, newID string) string {
	const (
		before = `(^\[ *|[=+] *| in | at | closest to )` // what starts a reading, term, filter, frame or event
		after  = `((?:[./]\d+)*(?:[:@]| *\+| at | *]))`  // any numbers of a member or a body, and the name's end
	)
	named := regexp.MustCompile(before + regexp.QuoteMeta(oldID) + after)
	replacement := "${1}" + strings.ReplaceAll(newID, "$", "$$") + "${2}"
	return readingPattern().ReplaceAllStringFunc(formula, func(reading string) string {
		return named.ReplaceAllString(reading, replacement)
	})
}
