package lab

import (
	"cmp"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/wording"
)

// A Slider tries values of one of the level's parameters.
type Slider struct {
	Name                  string // the parameter's
	Title                 string // its label, value and unit
	Min, Max, Step, Value float64
}

// Sliders has one for each parameter that has a range, and that the user may set.
func (l *Lab) Sliders() []Slider {
	const defaultSteps = 100

	var sliders []Slider
	for _, param := range l.doc.Level().Params {
		if !param.Bounded() || !l.MaySet(&param) {
			continue
		}
		sliders = append(sliders, Slider{
			Name:  param.Name,
			Title: wording.Param(&param),
			Min:   param.Min,
			Max:   param.Max,
			Step:  cmp.Or(param.Step, (param.Max-param.Min)/defaultSteps),
			Value: param.Value,
		})
	}
	return sliders
}

// Slide sets a parameter to where its slider is, without the rounding errors that a slider's steps gather.
func (l *Lab) Slide(name string, value float64) {
	param := l.doc.Level().Param(name)
	if param == nil || !l.MaySet(param) {
		return
	}
	l.doc.SetParam(name, min(max(quantity.Tidied(value), param.Min), param.Max))
}

// MaySet tells whether the user may set a parameter. An author may set any.
func (l *Lab) MaySet(param *objects.Param) bool {
	return l.Lesson == nil || l.Lesson.Session.Locks.MaySet(param)
}

// LightSpeedText is the level's c, as it is always shown.
func (l *Lab) LightSpeedText() string { return "c = " + quantity.Tidy(l.doc.Level().C) + " m/s" }
