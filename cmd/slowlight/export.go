package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slowlight/runtime/class"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export LEVEL -o DIR",
		Short: "Make a folder that plays by a double click",
		Long: "Makes a folder with a level, or a course, its assets, " +
			"and a program named play that needs nothing installed.\n" +
			"It leaves out answers and recorded runs. " +
			"It has the program for this system, and for each other whose package it finds.",
		Example: "  slowlight export short-fuse -o fuse",
		Args:    takes(1, 1),
	}
	set := setFlag(cmd)
	output := outputFlag(cmd, "the `DIR` to make")
	answers := cmd.Flags().Bool("answers", false, "keep the answers and the recorded runs")
	packages := cmd.Flags().String("packages", "", "a `DIR` with the packages for other systems")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		export := class.Export{Folder: *output, Answers: *answers, Packages: *packages}
		missingSystems, err := exportLevelOrCourse(export, args[0], set)
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Exported to %s. %s\n", *output, class.DescribeLackingSystems(missingSystems))
		return nil
	}
	return cmd
}

// exportLevelOrCourse returns the systems for which it found no program.
func exportLevelOrCourse(export class.Export, name string, set parameterValues) ([]string, error) {
	if class.IsCourse(name) {
		course, err := class.ReadCourse(name)
		if err != nil {
			return nil, err
		}
		if len(set) > 0 {
			return nil, errors.New("--set is for one level, not for a course")
		}
		return export.Course(course)
	}

	plan, _, err := set.start(name)
	if err != nil {
		return nil, err
	}
	return export.Level(plan)
}
