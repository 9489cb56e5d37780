package main

import (
	"errors"
	"sync"

	"github.com/spf13/cobra"

	"slowlight/editor"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/play/window"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play a level in a window of its own",
		Long: "Plays a level. Click to look around with the mouse, move with W, A, S and D, " +
			"and press H for every key.\n" +
			"A lab opens with its questions. With a course file, or nothing, it shows a menu.",
		Example: "  slowlight play village\n" +
			"  slowlight play terrell --set beta=0.95",
		Args:        takes(0, 1),
		Annotations: windowed,
	}
	set := setFlag(cmd)
	size := sizeFlag(cmd)
	screen := screenFlag(cmd)
	handIn := cmd.Flags().String("hand-in", "", "the `FILE` to go on with, and to save the work in")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := optionalArgument(args)
		if name == "" && class.IsCourse(class.CourseName) {
			name = class.CourseName
		}
		if name == "" || class.IsCourse(name) {
			return panels.Menu(name)
		}

		plan, w, err := set.start(name)
		if err != nil {
			return err
		}
		return playLevel(plan, w, *handIn, window.Options{Size: size.Point, Screen: screenOf(cmd, screen, plan.Level)})
	}
	return cmd
}

// playLevel takes the lab window for a level that needs panels, and otherwise the plain one, which is faster.
func playLevel(plan world.Plan, w *world.World, handIn string, options window.Options) error {
	user := settings.Load()
	options.Comfort = user.Comfort
	// Opening a session reads the student's work, which a level that is only looked at has no need of.
	openSession := sync.OnceValues(func() (*class.Session, error) { return class.OpenSession(plan, handIn, user) })

	if !needsPanels(plan.Level) {
		err := playInPlainWindow(plan, w, options, openSession)
		if !errors.Is(err, window.ErrOpenLab) {
			return err
		}
	}

	session, err := openSession()
	if err != nil {
		return err
	}
	return editor.Lab(session)
}

func needsPanels(level *objects.Level) bool {
	return level.Instructions != "" || level.Questions != nil || level.Parts != nil
}

// playInPlainWindow plays a marked level as the student has changed it, and keeps their best run. It ends with
// window.ErrOpenLab if the lab window is to follow.
func playInPlainWindow(plan world.Plan, w *world.World, options window.Options,
	openSession func() (*class.Session, error),
) error {
	if plan.Level.Marked() {
		session, err := openSession()
		if err != nil {
			return err
		}
		plan, _, err = session.StudentCopy(session.HandIn)
		if err != nil {
			return window.ErrOpenLab // which lists what the student's changes have broken
		}
		w, _ = plan.Start()
	}

	options.Judged = func(run pilot.Recording, verdict objects.Verdict) error {
		session, err := openSession()
		if err != nil {
			return err
		}
		return session.Played(plan, run, verdict)
	}
	return window.Play(plan, w, options)
}
