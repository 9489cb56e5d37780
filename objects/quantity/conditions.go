package quantity

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"slowlight/objects/pattern"
)

var comparisonPattern = pattern.Lazy(`^([^<>]+)([<>])(=?)([^<>]+)$`)

// Holds works out a condition such as "[eye:detect:t] < 5 and beta > 0.5", in which "and" binds more tightly than
// "or". It takes readings as Answer does. Every part is worked out, so that a slip is found whatever the numbers are.
func (s *Scope) Holds(condition string, read func(reading string) (float64, error)) (bool, error) {
	arithmetic, err := withReadings(condition, read)
	if err != nil {
		return false, err
	}

	anyHolds := false
	for alternative := range strings.SplitSeq(arithmetic, " or ") {
		allHold := true
		for comparison := range strings.SplitSeq(alternative, " and ") {
			holds, err := s.compare(comparison)
			if err != nil {
				return false, err
			}
			allHold = allHold && holds
		}
		anyHolds = anyHolds || allHold
	}
	return anyHolds, nil
}

func (s *Scope) compare(comparison string) (bool, error) {
	match := comparisonPattern().FindStringSubmatch(comparison)
	if match == nil {
		return false, fmt.Errorf("%q is not a condition: compare two formulas by < or >, "+
			"and join such comparisons by and, or by or", strings.TrimSpace(comparison))
	}
	left, leftErr := s.Evaluate(match[1])
	right, rightErr := s.Evaluate(match[4])
	err := cmp.Or(leftErr, rightErr)

	if left == right {
		return match[3] == "=", err
	}
	if match[2] == "<" {
		return left < right, err
	}
	return left > right, err
}

// IsNotFinite tells whether a formula has failed only for the numbers that it was given, as by a division by 0.
func IsNotFinite(err error) bool { return errors.Is(err, errNotFinite) }
