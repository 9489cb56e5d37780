package levels

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
)

// MaxParams bounds the work of checking a level, which is read again for each end of each parameter's range.
const MaxParams = 200

var identifier = pattern.Lazy(`^[\pL_][\pL\pN_]*$`)

// CheckParamName refuses a name that a formula could not use.
func CheckParamName(name string) error {
	if name == "c" || name == "pi" {
		return fmt.Errorf("%q already has a meaning in formulas: choose another name", name)
	}

	// Trying the name as a formula finds the words that the formula parser keeps for itself.
	scope := quantity.NewScope(1)
	scope.Names[name] = 1
	if _, err := scope.Evaluate(name); err != nil || !identifier().MatchString(name) {
		return fmt.Errorf("%q cannot stand in a formula: use letters, digits and _, and start with a letter", name)
	}
	return nil
}

// readParams reads a level's parameters from a node that may be nil, and puts their values into the scope.
func (r *reader) readParams(n *node, settings Settings) []objects.Param {
	var params []objects.Param
	for _, p := range r.paramPairs(n) {
		if r.scope.Has(p.key) {
			r.faultAtKey(p, "the parameter %q is given twice: remove one", p.key)
		} else if err := CheckParamName(p.key); err != nil {
			r.faultAtKey(p, "%v", err)
		}

		param := objects.NewParam(p.key)
		r.at(p.key, func() { r.readParam(p.value, &param, settings) })
		params = append(params, param)
		r.scope.Names[p.key] = param.Value
	}

	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if !r.scope.Has(name) {
			names := slices.Sorted(maps.Keys(r.scope.Names))
			r.fault("%s: the level has no such parameter to set; %s", name, spelling.Suggest(name, names))
		}
	}
	return params
}

func (r *reader) paramPairs(n *node) []pair {
	if n == nil || n.kind == nullNode {
		return nil
	}
	if n.kind != mappingNode {
		r.fault("params: write each by name, as in beta: {default: 0.6, min: 0, max: 0.99}")
		return nil
	}
	pairs := n.pairs(&r.budget)
	if len(pairs) > MaxParams {
		r.fault("params: a level may have at most %d parameters", MaxParams)
		return pairs[:MaxParams]
	}
	return pairs
}

// readParam reads one parameter, and gives it the value that is set, or else its default.
func (r *reader) readParam(n *node, param *objects.Param, settings Settings) {
	faultsBefore := len(r.faults)
	fields := param.Fields()
	if n.kind == scalarNode {
		r.readValue(n, &fields[0]) // a bare number is the default
	} else {
		r.readGroup(n, fields, "a parameter")
	}
	if len(r.faults) > faultsBefore {
		return
	}

	inRange := func(value float64) bool { return value >= param.Min && value <= param.Max }
	param.Value = param.Default
	if !inRange(param.Default) {
		r.fault("%s: the default %s lies outside its range, %s: change one or the other",
			param.Name, quantity.Tidy(param.Default), describeRange(param))
	}

	value, isSet := settings[param.Name]
	if !isSet {
		return
	}
	if !inRange(value) {
		r.fault("%s: it cannot be set to %s: its range is %s", param.Name, quantity.Tidy(value), describeRange(param))
		return
	}
	param.Value = value
}

var infinityAsAny = strings.NewReplacer("-Inf", "any", "+Inf", "any")

func describeRange(param *objects.Param) string {
	return infinityAsAny.Replace(quantity.Tidy(param.Min) + " to " + quantity.Tidy(param.Max))
}
