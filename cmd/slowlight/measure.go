package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

func measureCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "measure LEVEL (length ID | distance ID ID | meetings ID ID | interval N N)",
		Short: "Measure a length, a distance, meetings or an interval, in any frame",
		Long: "length     an object's extents at one instant of the frame\n" +
			"distance   between two centres at one instant of the frame\n" +
			"meetings   each moment at which two centres are nearest, with both proper times\n" +
			"interval   between two events, by their numbers in the table that run prints with the same flags",
		Example: "  slowlight measure pole-barn length barn --frame pole\n  slowlight measure twins meetings home traveller",
		Args:    takes(3, 4),
	}
	run, format := runFlags(cmd), formatFlag(cmd)
	at := timeFlag(cmd, "time", "the frame's own time, for a length or a distance (default 0)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		what := choice{options: []string{"length", "distance", "meetings", "interval"}}
		if err := what.Set(args[1]); err != nil {
			return err
		}
		if (what.word == "length") != (len(args) == 3) {
			return takes(0, 0)(cmd, args)
		}
		done, err := run.do(cmd, args[0])
		if err != nil {
			return err
		}
		if err := done.RequireFlat("measure " + what.word); err != nil {
			return err
		}
		table, err := done.measure(what.word, args[2:], measure.Instant{Frame: done.frame, T: done.Metres(at.seconds)})
		if err != nil {
			return err
		}
		return measure.Print(cmd.OutOrStdout(), table, format.word)
	}
	return cmd
}

func (f finished) measure(what string, names []string, at measure.Instant) (measure.Table, error) {
	if what == "interval" {
		return f.interval(names)
	}
	var refs [2]sim.Ref
	for i, name := range names {
		var err error
		if refs[i], err = f.Find(name); err != nil {
			return measure.Table{}, err
		}
		if what == "meetings" {
			continue
		}
		if b := f.Body(refs[i]); at.T > f.until*2*at.Frame.T+b.Path.At(0).Event.S.Len() || at.Of(b).Event.T > f.until {
			return measure.Table{}, f.Complain("that instant meets %q after the end of the run: choose an earlier --time, or a later --until", name)
		} else if !b.Exists(at.Of(b).Event.T) {
			return measure.Table{}, f.Complain("%q does not exist at %s s of that frame: choose another --time", name, objects.Tidy(f.Seconds(at.T)))
		}
	}
	switch what {
	case "length":
		return measure.Lengths(f.World, refs[0], at), nil
	case "distance":
		return measure.Distance(f.World, refs[0], refs[1], at), nil
	}
	return measure.Meetings(f.World, refs[0], refs[1], f.until, f.frame), nil
}

func (f finished) interval(numbers []string) (measure.Table, error) {
	events := f.report().Events
	var ends [2]measure.Event
	for i, text := range numbers {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > len(events) {
			return measure.Table{}, fmt.Errorf("%q is not the number of an event: the run has %d, numbered from 1", text, len(events))
		}
		ends[i] = events[n-1]
	}
	return measure.Interval(f.World, ends[0], ends[1], f.frame), nil
}
