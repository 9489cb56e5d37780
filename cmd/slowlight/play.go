package main

import (
	"errors"
	"image"
	"sync"

	"github.com/spf13/cobra"

	"slowlight/editor"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/window"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play a level in a window of its own",
		Long: "Plays a level. Click to look around with the mouse, move with W, A, S and D, and press H for every key.\n" +
			"A lab opens with its questions. With a course file, or nothing, it shows a menu.",
		Example:     "  slowlight play village\n  slowlight play terrell --set beta=0.95",
		Args:        takes(0, 1),
		Annotations: map[string]string{windowed: "yes"},
	}
	set, size, screen := setFlag(cmd), sizeFlag(cmd), screenFlag(cmd)
	handIn := cmd.Flags().String("hand-in", "", "the `FILE` to go on with, and to save the work in")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := append(args, "")[0]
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
		return playLevel(plan, w, *handIn, *size, screenOf(cmd, screen, plan.Level))
	}
	return cmd
}

// playLevel takes the lab window for what needs panels, and otherwise the plain one, which is faster.
func playLevel(plan world.Plan, w *world.World, handIn string, size size, screen scene.Screen) error {
	user, level, played := settings.Load(), plan.Level, plan
	desk := sync.OnceValues(func() (*class.Session, error) { return class.OpenSession(plan, handIn, user) })
	lab := level.Instructions != "" || level.Questions != nil || level.Parts != nil
	if !lab && level.Marked() {
		d, err := desk()
		if err != nil {
			return err
		}
		played, _, err = d.Copy(d.HandIn)
		if lab = err != nil; !lab { // the lab window lists what the student's changes have broken
			w, _ = played.Start()
		}
	}
	if !lab {
		err := window.Play(played, w, window.Options{Size: image.Pt(size.X, size.Y), Screen: screen, Comfort: user.Comfort, Judged: func(run pilot.Recording, verdict objects.Verdict) error {
			d, _ := desk()
			return d.Played(played, run, verdict)
		}})
		if !errors.Is(err, window.ErrOpenLab) {
			return err
		}
	}
	d, err := desk()
	if err != nil {
		return err
	}
	return editor.Lab(d)
}
