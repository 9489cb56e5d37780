package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"slowlight/levels"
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
		return writeNewFile(*output, builtin.Source().Bytes())
	}
	return cmd
}

func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and was left as it is: choose another name", path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
