// Slowlight is a level editor and game runtime for worlds where light is slow.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	_ "slowlight/cmd/slowlight/locale"
	"slowlight/editor"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
)

func init() { runtime.LockOSThread() } // windows are made on the main thread

func main() {
	debug.SetMemoryLimit(1500 << 20) // a run at its limits then fits a laptop
	leaveConsole()
	root := rootCommand()
	if level := class.Exported(); level != "" && len(os.Args) == 1 {
		root.SetArgs([]string{"play", "--", level})
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return
	}
	if _, located := errors.AsType[levels.Problems](err); located {
		fmt.Fprintln(os.Stderr, err)
	} else {
		fmt.Fprintln(os.Stderr, "slowlight:", err)
	}
	if cmd.Annotations[windowed] != "" && unheard() && !errors.Is(err, editor.ErrShown) {
		alert(err.Error())
	}
	os.Exit(1)
}

// windowed marks the commands that a desktop starts.
const windowed = "windowed"

// unheard tells whether nobody reads standard error: it goes nowhere, or to a desktop's log.
func unheard() bool {
	info, err := os.Stderr.Stat()
	if err != nil {
		return true
	}
	nowhere, piped := info.Mode()&os.ModeCharDevice != 0, info.Mode()&os.ModeNamedPipe != 0
	return !term.IsTerminal(int(os.Stderr.Fd())) && (nowhere || (!piped && os.Getenv("XDG_CURRENT_DESKTOP") != ""))
}

func rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the editor
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:     "slowlight [LEVEL]",
		Version: settings.Version,
		Short:   "Build and play worlds where light is slow",
		Long: "Slowlight is a level editor and game runtime for special relativity.\n\n" +
			"With no command it opens the editor, on a level if one is named. LEVEL is a YAML file, or the name of a built-in level.",
		Example:       "  slowlight play village\n  slowlight new sender-receiver -o mine.yaml\n  slowlight run mine.yaml",
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          editCommand().RunE,
		Args:          levelNotCommand,
		Annotations:   map[string]string{windowed: "yes"},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(editCommand(), playCommand(), listCommand(), newCommand(), checkCommand(), runCommand(),
		lookCommand(), measureCommand(), sweepCommand(), diagramCommand(), renderCommand(), benchCommand(), exportCommand(), gradeCommand(), schemaCommand())
	complete(root)
	return root
}

// levelNotCommand takes one argument, unless that is more likely a slip in a command's name.
func levelNotCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, noFile := os.Stat(args[0])
	if _, noBuiltin := levels.FindBuiltin(args[0]); len(args) == 1 && (noFile == nil || noBuiltin == nil || filepath.Ext(args[0]) != "") {
		return nil
	}
	var names []string
	for _, c := range cmd.Commands() {
		names = append(names, c.Name())
	}
	return fmt.Errorf("%q is not a command; %s", args[0], objects.Suggest(args[0], names))
}
