package play

import (
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

// Action forwards to package input.
//
//go:fix inline
type Action = input.Action

// Bindings forwards to input.Actions and Action.Label.
var Bindings = func() (labels [][1]string) {
	for _, action := range input.Actions() {
		labels = append(labels, [1]string{action.Label()})
	}
	return labels
}()

// KeyNames forwards to package input.
//
//go:fix inline
func KeyNames() []string { return input.KeyNames() }

// KeyOf forwards to package input.
//
//go:fix inline
func KeyOf(c *settings.Comfort, action Action) string { return string(input.KeyOf(c, action)) }

// Rebind forwards to package input.
//
//go:fix inline
func Rebind(c *settings.Comfort, action Action, key string) { input.Rebind(c, action, input.Key(key)) }
