package main

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/measure"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/world"
)

// takes checks that a command is given what its usage line names: from least to most arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usageError(cmd)
		}
		return nil
	}
}

func usageError(cmd *cobra.Command) error {
	return fmt.Errorf("usage: %s\nSee %s --help", cmd.UseLine(), cmd.CommandPath())
}

// optionalArgument is the first argument, or "" if there is none.
func optionalArgument(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

func outputFlag(cmd *cobra.Command, usage string) *string {
	output := cmd.Flags().StringP("output", "o", "", usage)
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return output
}

func frameFlag(cmd *cobra.Command, purpose string) *string {
	const forms = "an inertial object's `ID`, or ID@T for the frame in which it rests when its clock reads T"
	return cmd.Flags().String("frame", "", purpose+": "+forms)
}

// parameterValues is the value of --set.
type parameterValues levels.Settings

func setFlag(cmd *cobra.Command) parameterValues {
	values := parameterValues{}
	cmd.Flags().Var(values, "set", "give a parameter a value, as in --set beta=0.8; may be repeated")
	return values
}

func (parameterValues) String() string { return "" }
func (parameterValues) Type() string   { return "NAME=VALUE" }

func (p parameterValues) Set(text string) error {
	var more levels.Settings
	err := field.Assignments{To: &more}.Parse(text, nil)
	maps.Copy(p, more)
	return err
}

// load reads a level, which is a file or a built-in, with these values.
func (p parameterValues) load(level string) (world.Plan, error) {
	return world.Load(level, levels.Settings(p))
}

// start loads a level and makes its world. Any problem at all is an error; warnings are printed.
func (p parameterValues) start(level string) (world.Plan, *world.World, error) {
	plan, err := p.load(level)
	if err != nil {
		return plan, nil, err
	}
	w, problems := plan.Start()
	printWarnings(os.Stderr, w.ExplainWarnings())
	return plan, w, problems.Err()
}

// A timeValue is a time that is written in seconds, or with a unit, or is left out.
type timeValue struct {
	seconds float64
	given   bool
}

func timeFlag(cmd *cobra.Command, name, usage string) *timeValue {
	value := new(timeValue)
	cmd.Flags().Var(value, name, usage)
	return value
}

func (*timeValue) String() string { return "" }
func (*timeValue) Type() string   { return "T" }

func (t *timeValue) Set(text string) error {
	seconds, err := quantity.NewScope(1).Quantity(text, quantity.Time)
	*t = timeValue{seconds: seconds, given: true}
	return err
}

// metresOrEnd is the time in metres or, if it was left out, the end of the level's duration.
func (t *timeValue) metresOrEnd(w *world.World) float64 {
	if t.given {
		return w.Metres(t.seconds)
	}
	return w.Metres(w.Level.Duration)
}

// A choiceValue is one of some words.
type choiceValue struct {
	word    string
	options []string
}

// choiceFlag has the first option as its default.
func choiceFlag(cmd *cobra.Command, name, usage string, options ...string) *choiceValue {
	value := &choiceValue{word: options[0], options: options}
	cmd.Flags().Var(value, name, usage)
	return value
}

func formatFlag(cmd *cobra.Command) *choiceValue {
	return choiceFlag(cmd, "format", "how to print; json and csv keep every digit", measure.Formats...)
}

func (c *choiceValue) String() string { return c.word }
func (c *choiceValue) Type() string   { return strings.Join(c.options, "|") }

func (c *choiceValue) Set(text string) error {
	return field.Choice{To: &c.word, Options: c.options}.Parse(text, nil)
}

func (c *choiceValue) index() int { return slices.Index(c.options, c.word) }

// A sizeValue is a picture's width and height.
type sizeValue struct{ image.Point }

func sizeFlag(cmd *cobra.Command) *sizeValue {
	value := &sizeValue{Point: image.Pt(1280, 720)}
	cmd.Flags().Var(value, "size", "the picture's width and height in pixels")
	return value
}

func (s *sizeValue) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }
func (*sizeValue) Type() string     { return "WxH" }

func (s *sizeValue) Set(text string) error {
	// What is not a number reads as 0, and one that is too long as the largest int. Both are refused below.
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	s.X, _ = strconv.Atoi(width)
	s.Y, _ = strconv.Atoi(height)

	if min(s.X, s.Y) < 1 {
		return errors.New("write the width and the height, as in 1280x720")
	}
	if max(s.X, s.Y) > film.MaxSide || s.X*s.Y > film.MaxPixels {
		return fmt.Errorf("a picture may have at most %d pixels on a side, and %d million in all",
			film.MaxSide, film.MaxPixels/1_000_000)
	}
	return nil
}
