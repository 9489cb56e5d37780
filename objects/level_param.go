package objects

import (
	"math"
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
)

// A Param is a named number that formulas may use and students may set.
type Param struct {
	Name                    string
	Default, Min, Max, Step float64
	Label, Unit             string
	Open, Personal          bool
	// Value is the default, unless it was set.
	Value float64
}

// NewParam has no bounds, and no default yet.
func NewParam(name string) Param {
	return Param{Name: name, Default: math.NaN(), Min: -inf, Max: inf}
}

// Param is nil if the level has none of that name.
func (l *Level) Param(name string) *Param {
	if i := slices.IndexFunc(l.Params, func(p Param) bool { return p.Name == name }); i >= 0 {
		return &l.Params[i]
	}
	return nil
}

// Bounded tells whether it has a range for a slider.
func (p *Param) Bounded() bool { return p.Max > p.Min && p.Max-p.Min < inf }

// Fields is what may be written under the parameter's name. The first is its default, which may also stand alone.
func (p *Param) Fields() []field.Field {
	return []field.Field{
		{
			Key:      "default",
			Label:    "Value",
			First:    true,
			Value:    field.Number{To: &p.Default, Dimension: quantity.Pure, Range: field.AnyNumber},
			Required: true,
			Doc:      "Its value, unless it is set.",
		},
		{
			Key:   "min",
			Label: "Lowest",
			First: true,
			Value: field.Number{To: &p.Min, Dimension: quantity.Pure, Range: field.AnyNumber},
			Doc:   "The least that it may be set to.",
		},
		{
			Key:   "max",
			Label: "Highest",
			First: true,
			Value: field.Number{To: &p.Max, Dimension: quantity.Pure, Range: field.AnyNumber},
			Doc:   "The most that it may be set to.",
		},
		{
			Key:   "step",
			Value: field.Number{To: &p.Step, Dimension: quantity.Pure, Range: field.Positive},
			Doc:   "The step of its slider and of a sweep.",
		},
		{Key: "label", Label: "Shown as", Value: field.Text{To: &p.Label}, Doc: "Its name, as people see it."},
		{Key: "unit", Value: field.Text{To: &p.Unit}, Doc: "Shown after its value."},
		{
			Key:      "open",
			Label:    "Students slide it",
			Value:    field.Flag{To: &p.Open},
			Excludes: []string{"personal"},
			Doc:      "Gives students its slider, in a level that has questions or a goal.",
		},
		{
			Key:      "personal",
			Label:    "Differs by student",
			Value:    field.Flag{To: &p.Personal},
			Excludes: []string{"open"},
			Doc:      "Draws each student's value from their name, so that answers cannot be copied.",
		},
	}
}
