package main

import (
	"github.com/spf13/cobra"

	"slowlight/editor"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/runtime/class"
)

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         "edit [LEVEL]",
		Short:       "Open the editor",
		Long:        "Opens the editor, on a level or on empty ground. A built-in level opens as a copy.",
		Args:        takes(0, 1),
		Annotations: map[string]string{windowed: "yes"},
	}
	set := setFlag(cmd)
	handIn := cmd.Flags().String("hand-in", "", "look at a student's `FILE` for this level, and change nothing")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := append(args, "")[0]
		if class.IsCourse(name) {
			return panels.Menu(name)
		} else if *handIn == "" {
			return editor.Run(name, levels.Settings(set))
		} else if name == "" {
			return takes(1, 1)(cmd, args)
		}
		plan, _, err := set.start(name)
		if err != nil {
			return err
		}
		desk, err := class.Review(plan, *handIn)
		if err != nil {
			return err
		}
		return editor.Lab(desk)
	}
	return cmd
}
