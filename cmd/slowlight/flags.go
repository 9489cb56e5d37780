package main

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/world"
)

// takes checks that a command is given what its usage line names: from least to most arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("usage: %s\nSee %s --help", cmd.UseLine(), cmd.CommandPath())
		}
		return nil
	}
}

// overrides is the value of --set.
type overrides levels.Settings

func setFlag(cmd *cobra.Command) overrides {
	set := overrides{}
	cmd.Flags().Var(set, "set", "give a parameter a value, as in --set beta=0.8; may be repeated")
	return set
}

func (overrides) String() string { return "" }
func (overrides) Type() string   { return "NAME=VALUE" }

func (s overrides) Set(text string) error {
	var more levels.Settings
	err := objects.Assignments{To: &more}.Parse(text, nil)
	maps.Copy(s, more)
	return err
}

// start loads a level that has no problem at all.
func (s overrides) start(name string) (world.Plan, *world.World, error) {
	plan, err := world.Load(name, levels.Settings(s))
	if err != nil {
		return plan, nil, err
	}
	w, problems := plan.Start()
	return plan, w, problems.Err()
}

// A moment is a time in seconds, or with a unit, that may be left out.
type moment struct {
	seconds float64
	given   bool
}

func timeFlag(cmd *cobra.Command, name, usage string) *moment {
	m := new(moment)
	cmd.Flags().Var(m, name, usage)
	return m
}

func (*moment) String() string { return "" }
func (*moment) Type() string   { return "T" }

func (m *moment) Set(text string) (err error) {
	m.seconds, err = objects.NewScope(1).Quantity(text, objects.Time)
	m.given = true
	return err
}

// orEnd is the moment in metres, or else the end of the level's duration.
func (m *moment) orEnd(w *world.World) float64 {
	if m.given {
		return w.Metres(m.seconds)
	}
	return w.Metres(w.Level.Duration)
}

// A choice is one of some words.
type choice struct {
	word    string
	options []string
}

func choiceFlag(cmd *cobra.Command, name, usage string, options ...string) *choice {
	c := &choice{options[0], options}
	cmd.Flags().Var(c, name, usage)
	return c
}

func formatFlag(cmd *cobra.Command) *choice {
	return choiceFlag(cmd, "format", "how to print; json and csv keep every digit", measure.Formats...)
}

func (c *choice) String() string { return c.word }
func (c *choice) Type() string   { return strings.Join(c.options, "|") }
func (c *choice) Set(text string) error {
	return objects.Choice{To: &c.word, Options: c.options}.Parse(text, nil)
}
func (c *choice) index() int { return slices.Index(c.options, c.word) }

// A size is a picture's width and height.
type size image.Point

func sizeFlag(cmd *cobra.Command) *size {
	s := &size{1280, 720}
	cmd.Flags().Var(s, "size", "the picture's width and height in pixels")
	return s
}

func (s *size) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }
func (*size) Type() string     { return "WxH" }

func (s *size) Set(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	s.X, _ = strconv.Atoi(width)
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < 1 {
		return fmt.Errorf("write the width and the height, as in 1280x720")
	}
	if max(s.X, s.Y) > film.MaxSide || s.X*s.Y > film.MaxPixels {
		return fmt.Errorf("a picture may have at most %d pixels on a side, and %d million in all", film.MaxSide, film.MaxPixels/1_000_000)
	}
	return nil
}

func frameFlag(cmd *cobra.Command, use string) *string {
	return cmd.Flags().String("frame", "", use+": an inertial object's `ID`, or ID@T for the frame in which it rests when its clock reads T")
}

// An observer is --from and --time.
type observer struct {
	id   *string
	time *moment
}

func observerFlags(cmd *cobra.Command) observer {
	return observer{
		cmd.Flags().String("from", objects.PlayerID, "the `ID` of the object that looks"),
		timeFlag(cmd, "time", "the world time, in seconds or with a unit (default 0)"),
	}
}

func (o observer) moment() *moment { return &moment{o.time.seconds, true} }

// find runs the world to the observer's time, which it returns in metres.
func (o observer) find(cmd *cobra.Command, w *world.World) (sim.Ref, float64, error) {
	t := w.Metres(o.time.seconds)
	if err := w.Settle(cmd.Context(), t); err != nil {
		return sim.Nobody, t, err
	}
	r, err := w.Find(*o.id)
	if err == nil && !w.Body(r).Exists(t) {
		err = w.Complain("%q does not exist at %s s: choose another --time", *o.id, objects.Tidy(o.time.seconds))
	}
	if err == nil && w.Hole != nil && w.Hole.Height(w.Body(r).Path.At(t).Event.S) < objects.LowestEye {
		err = w.Complain("%q is at the black hole's horizon by %s s: choose an earlier --time, or another observer", *o.id, objects.Tidy(o.time.seconds))
	}
	return r, t, err
}
