// Slowlight is a level editor and game runtime for worlds where light is slow.
//
// This package is only the command line: flags in, one call, output out. Start with rootCommand. Each command has a
// file of its own name; flags.go has the types of flag, and replay.go, observer.go, camera.go and film.go have the
// groups of flags that commands share or that are long.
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
	"slowlight/objects/spelling"
	"slowlight/runtime/class/export"
	"slowlight/runtime/settings"
)

// memoryLimit, in bytes, makes the garbage collector work harder near it, so that a run at its limits fits a laptop.
const memoryLimit = 1500 << 20

// windowedKey is the annotation of the commands that open a window, and so may be started from a desktop.
const windowedKey = "windowed"

var windowed = map[string]string{windowedKey: "yes"}

func init() { runtime.LockOSThread() } // windows are made on the main thread

// putOffFirstCollection lets the heap reach 16 MB, and not 4, before garbage is first collected. A small command is
// done by then, and a collection would take a fifth of its time.
func putOffFirstCollection() {
	const firstPercent = 400
	usualPercent := debug.SetGCPercent(firstPercent)
	garbage := new(*byte)
	runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
}

func main() {
	debug.SetMemoryLimit(memoryLimit)
	putOffFirstCollection()
	leaveConsole()

	root := rootCommand()
	if level := export.LevelBesideProgram(); level != "" && len(os.Args) == 1 {
		root.SetArgs([]string{"play", "--", level})
	}
	if cmd, err := root.ExecuteC(); err != nil {
		reportError(cmd, err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the editor
	cobra.EnableCommandSorting = false

	root := &cobra.Command{
		Use:     "slowlight [LEVEL]",
		Version: settings.Version,
		Short:   "Build and play worlds where light is slow",
		Long: "Slowlight is a level editor and game runtime for worlds where light is slow.\n\n" +
			"With no command it opens the editor, on a level if one is named. " +
			"LEVEL is a YAML file, or the name of a built-in level.",
		Example: "  slowlight play village\n" +
			"  slowlight new sender-receiver -o mine.yaml\n" +
			"  slowlight run mine.yaml",
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          editCommand().RunE,
		Args:          takesLevelOrNothing,
		Annotations:   windowed,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		editCommand(), playCommand(), listCommand(), newCommand(), checkCommand(),
		runCommand(), lookCommand(), measureCommand(), sweepCommand(), diagramCommand(),
		renderCommand(), benchCommand(), exportCommand(), siteCommand(), gradeCommand(), markCommand(), schemaCommand(),
	)
	addCompletions(root)
	return root
}

// takesLevelOrNothing refuses an argument that is more likely a slip in a command's name than a level.
func takesLevelOrNothing(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || (len(args) == 1 && looksLikeLevel(args[0])) {
		return nil
	}

	var names []string
	for _, command := range cmd.Commands() {
		names = append(names, command.Name())
	}
	return fmt.Errorf("%q is not a command; %s", args[0], spelling.Suggest(args[0], names))
}

func looksLikeLevel(name string) bool {
	_, fileErr := os.Stat(name)
	_, builtinErr := levels.FindBuiltin(name)
	return fileErr == nil || builtinErr == nil || filepath.Ext(name) != ""
}

// reportError prints an error. It also shows it in a window, if it would otherwise go unseen.
func reportError(cmd *cobra.Command, err error) {
	if hasLocation(err) {
		fmt.Fprintln(os.Stderr, err)
	} else {
		fmt.Fprintln(os.Stderr, "slowlight:", err)
	}

	if cmd.Annotations[windowedKey] != "" && !isStderrRead() && !errors.Is(err, editor.ErrShown) {
		alert(err.Error())
	}
}

// hasLocation tells whether an error begins with the level's file, as a compiler's does.
func hasLocation(err error) bool {
	_, ok := errors.AsType[levels.Problems](err)
	return ok
}

// isStderrRead is false if standard error goes nowhere, or to a desktop's log.
func isStderrRead() bool {
	info, err := os.Stderr.Stat()
	if err != nil {
		return false
	}
	if isStderrTerminal() {
		return true
	}

	isNullDevice := info.Mode()&os.ModeCharDevice != 0
	isPipe := info.Mode()&os.ModeNamedPipe != 0
	isDesktopLog := !isPipe && os.Getenv("XDG_CURRENT_DESKTOP") != ""
	return !isNullDevice && !isDesktopLog
}

func isStderrTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) }
