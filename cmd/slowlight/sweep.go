package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

func sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep LEVEL NAME[=FIRST:LAST:STEP] COLUMN...",
		Short: "Run a level for each value of a parameter, and print a row for each",
		Long: "Runs a level for each value of a parameter: by default its whole range. A COLUMN is one of\n\n" +
			"  verdict\n" +
			"  ID:QUANTITY            at the end: proper_time, x, y, z, vx, vy, vz, speed, gamma, length, mass, doppler, angle\n" +
			"  ID:EVENT:count         how many events of that type the object had\n" +
			"  ID:EVENT[:N]:QUANTITY  of the first of them, or the Nth: t, x, y, z, proper_time, wavelength\n\nEVENT=ID takes only the events with that other object.",
		Example: "  slowlight sweep twins beta=0.1:0.9:0.1 traveller:proper_time home:proper_time",
		Args:    takes(3, math.MaxInt),
	}
	run, format := runFlags(cmd), choiceFlag(cmd, "format", "how to print", "csv", "table", "json")
	cobra.CheckErr(cmd.Flags().MarkHidden("replay"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		plan, err := world.Load(args[0], levels.Settings(run.set))
		if err != nil || *run.replay != "" {
			return cmp.Or(err, errors.New("a sweep cannot follow a recorded run"))
		}
		sweep := measure.Sweep{Plan: plan, Columns: args[2:]}
		sweep.Frame = func(w *world.World) (spacetime.Vec4, error) { return measure.Frame(w, *run.frame) }
		if sweep.Param, sweep.Values, err = sweepValues(plan.Level, args[1]); err != nil {
			return err
		}
		if run.until.given {
			sweep.Until = &run.until.seconds
		}
		table, err := sweep.Table(cmd.Context())
		if err != nil {
			return err
		}
		return measure.Print(cmd.OutOrStdout(), table, format.word)
	}
	return cmd
}

func sweepValues(level *objects.Level, text string) (name string, values []float64, err error) {
	name, span, hasSpan := strings.Cut(text, "=")
	var numbers []float64
	if hasSpan {
		_, err = objects.Numbers{To: &numbers, Dimension: objects.Pure, Range: objects.Range{Min: math.Inf(-1), Max: math.Inf(1)}}.
			ParseAll(strings.Split(span, ":"), objects.NewScope(1))
	} else if p := level.Param(name); p != nil {
		numbers = []float64{p.Min, p.Max, cmp.Or(p.Step, (p.Max-p.Min)/10)}
	}
	if err != nil || len(numbers) != 3 {
		return "", nil, fmt.Errorf("%q is not a parameter with a range: write one as in beta=0:0.9:0.1", text)
	}
	values, err = measure.Steps(numbers[0], numbers[1], numbers[2])
	return name, values, err
}
