package main

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/settings"
)

// flagsLeftUnstamped say which frames are made and where they go, or are stamped by what they lead to. Every other flag
// of render is stamped by its value, so that none can be forgotten.
var flagsLeftUnstamped = []string{"output", "frames", "until", "resume", "set", "replay", "time", "pace", "clock"}

// stamp sums up all that a film's frames depend on.
func (j renderJob) stamp(s simulation, timing film.Timing) (film.Stamp, error) {
	spec, err := j.flags.camera.spec(s.world, j.observer, timing.From)
	if err != nil {
		return "", err
	}

	choices := fmt.Appendln(nil, settings.Version, s.packedRun)
	choices = fmt.Appendln(choices, timing.From, timing.Step, timing.Clock != nil)
	choices = fmt.Appendln(choices, spec.Size, spec.Screen, spec.Sight) // their defaults depend on other flags
	for _, param := range s.plan.Level.Params {
		choices = fmt.Appendln(choices, param.Name, param.Value)
	}
	j.flags.film.cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(flagsLeftUnstamped, flag.Name) {
			choices = fmt.Appendln(choices, flag.Name, flag.Value)
		}
	})

	ingredients := [][]byte{choices, s.plan.Source.Bytes()}
	for _, name := range s.plan.Assets.Needed(s.plan.Level.Files) {
		asset, err := s.plan.Assets.Read(name)
		if err != nil {
			return "", err
		}
		ingredients = append(ingredients, asset)
	}
	return film.NewStamp(ingredients...), nil
}
