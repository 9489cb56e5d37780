package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/runtime/wholefile"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new NAME -o FILE",
		Short:   "Write a copy of a built-in level or template",
		Long:    "Writes a copy of a built-in level or template, to start from. It never overwrites a file.",
		Example: "  slowlight new sender-receiver -o mine.yaml",
		Args:    takes(1, 1),
	}
	output := outputFlag(cmd, "the `FILE` to make")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		builtin, err := levels.FindBuiltin(args[0])
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		return wholefile.WriteNew(*output, builtin.Source().Bytes())
	}
	return cmd
}
