package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slowlight/runtime/class"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export LEVEL -o DIR",
		Short: "Make a folder that plays by a double click",
		Long: "Makes a folder with a level, or a course, its assets, and a program named play that needs nothing installed.\n" +
			"It leaves out answers and recorded runs. It has the program for this system, and for each other whose package it finds.",
		Example: "  slowlight export short-fuse -o fuse",
		Args:    takes(1, 1),
	}
	var export class.Export
	set, output := setFlag(cmd), outputFlag(cmd, "the `DIR` to make")
	cmd.Flags().BoolVar(&export.Answers, "answers", false, "keep the answers and the recorded runs")
	cmd.Flags().StringVar(&export.Packages, "packages", "", "a `DIR` with the packages for other systems")
	write := func(name string) ([]string, error) {
		if export.Folder = *output; class.IsCourse(name) {
			c, err := class.ReadCourse(name)
			if err != nil || len(set) > 0 {
				return nil, cmp.Or(err, errors.New("--set is for one level, not for a course"))
			}
			return export.Course(c)
		}
		plan, _, err := set.start(name)
		if err != nil {
			return nil, err
		}
		return export.Level(plan)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lacking, err := write(args[0])
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Exported to %s. %s\n", *output, class.Lack(lacking))
		}
		return err
	}
	return cmd
}
