package main

import (
	"github.com/spf13/cobra"

	"slowlight/runtime/class"
	"slowlight/runtime/measure"
	"slowlight/runtime/wholefile"
)

func gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade LEVEL FOLDER",
		Short: "Mark a folder of hand-ins",
		Long: "Marks every file in and below a folder against your own copy of the level, " +
			"and prints a row for each.\n" +
			"It works everything out again, with only the changes that were allowed. " +
			"A bad file costs only its own row.",
		Example: "  slowlight grade lab.yaml hand-ins --summary class.csv > marks.csv",
		Args:    takes(2, 2),
	}
	set := setFlag(cmd)
	format := choiceFlag(cmd, "format", "how to print; table and json add the class summary", "csv", "table", "json")
	summary := cmd.Flags().String("summary", "", "write the class summary to this CSV `FILE`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		plan, _, err := set.start(args[0])
		if err != nil {
			return err
		}
		master, err := class.NewMaster(plan)
		if err != nil {
			return err
		}
		marks, err := master.Grade(cmd.Context(), args[1])
		if err != nil {
			return err
		}

		if *summary != "" {
			if err := wholefile.SpareInputs(marks.Inputs, *summary); err != nil {
				return err
			}
			if err := marks.Summary().Save(*summary); err != nil {
				return err
			}
		}
		return measure.Print(cmd.OutOrStdout(), marks, format.word)
	}
	return cmd
}
