package field

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects/quantity"
)

// Settings give a level's parameters, by name, other values than their defaults.
type Settings map[string]float64

// String writes them as Assignments reads them, with every digit kept.
func (s Settings) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		pairs = append(pairs, name+"="+strconv.FormatFloat(s[name], 'g', -1, 64))
	}
	return strings.Join(pairs, "; ")
}

// Assignments is Settings as they are written: "beta=0.8; length=5".
type Assignments struct{ To *Settings }

func (Assignments) Describe() string { return "name=value; name=value" }

func (a Assignments) Parse(text string, _ *quantity.Scope) error {
	// The values cannot depend on the parameters that they are to set.
	noNames := quantity.NewScope(1)
	settings := Settings{}
	for pair := range strings.SplitSeq(text, ";") {
		if pair == "" {
			continue
		}
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return fmt.Errorf("%q sets nothing: write it as in beta=0.8; length=5", pair)
		}
		x, err := noNames.Quantity(value, quantity.Pure)
		if err != nil {
			return err
		}
		settings[strings.TrimSpace(name)] = x
	}
	*a.To = settings
	return nil
}

func (a Assignments) Format(*quantity.Scope) string { return a.To.String() }
