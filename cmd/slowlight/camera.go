package main

import (
	"fmt"
	"image"
	"strings"

	"github.com/spf13/cobra"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

// A camera is the flags that say what a picture shows.
type camera struct {
	observer
	size      *size
	off       *[]string
	sight     *choice
	frame     *string
	fov       *float64
	shiftMap  *bool
	screen    *choice
	telescope *string
}

func cameraFlags(cmd *cobra.Command) camera {
	return camera{
		observerFlags(cmd), sizeFlag(cmd),
		cmd.Flags().StringSlice("off", nil, "`EFFECTS` to switch off: "+strings.Join(scene.EffectNames, ", ")),
		choiceFlag(cmd, "view", "the light that arrives, one instant of a frame, both side by side, or the world frame beside another", scene.SightNames...),
		frameFlag(cmd, "the measured view's frame, if not the observer's; world"),
		cmd.Flags().Float64("fov", 0, "the vertical field of view, or a dome's angle, in `DEGREES` (default: the level's)"),
		cmd.Flags().Bool("map", false, "paint the Doppler factor in false colours: orange below 1, blue above"),
		screenFlag(cmd),
		cmd.Flags().String("telescope", "", "track the object with this `ID`, and unless there is --fov, fill the picture with it"),
	}
}

// views also runs the world as far as they need.
func (c camera) views(cmd *cobra.Command, w *world.World, viewer sim.Ref, t float64) (_ []scene.View, err error) {
	look := scene.Look{Sight: scene.Sight(c.sight.index()), Map: *c.shiftMap, Screen: screenOf(cmd, c.screen, w.Level)}
	size := image.Point(*c.size)
	if usual, ok := look.Screen.UsualSize(); ok && !cmd.Flags().Changed("size") {
		size = usual
	}
	v := scene.From(w, viewer, t, size.X, size.Y)
	if *c.telescope != "" {
		r, err := w.Find(*c.telescope)
		if err != nil {
			return nil, err
		}
		v.Face(w.Body(r).Path)
		v.Fov = v.Filling(w.Body(r))
	}
	if fov, least, most := &v.Fov, objects.MinFov, float64(objects.MaxFov); cmd.Flags().Changed("fov") {
		if look.Screen.Projection == scene.Dome {
			fov, least, most = &look.Screen.Angle, objects.MinDome, 360
		}
		if *fov = *c.fov; !(*fov >= least && *fov <= most) {
			return nil, fmt.Errorf("--fov must be from %g to %g degrees", least, most)
		}
	}
	if look.Off, err = scene.ParseEffects(*c.off); err != nil {
		return nil, fmt.Errorf("--off: %w", err)
	}
	if look.Off&(scene.Delay|scene.Contraction) != 0 && w.Hole != nil {
		return nil, w.RequireFlat("--off delay or contraction")
	} else if look.Sight != scene.Seen && w.Hole != nil {
		return nil, w.RequireFlat("--view " + c.sight.word)
	}
	if *c.frame != "" {
		if look.Frame, err = measure.Frame(w, *c.frame); err != nil {
			return nil, err
		}
		if !cmd.Flags().Changed("view") {
			look.Sight = scene.Measured
		}
	}
	views := look.Views(v)
	return views, scene.Settle(cmd.Context(), w, views[len(views)-1])
}

func screenFlag(cmd *cobra.Command) *choice {
	c := choiceFlag(cmd, "screen", "what to draw for (default: the level's)", objects.Screens...)
	cmd.Flags().Lookup("screen").DefValue = ""
	return c
}

func screenOf(cmd *cobra.Command, flag *choice, level *objects.Level) scene.Screen {
	screen := scene.ScreenOf(level)
	if cmd.Flags().Changed("screen") {
		screen.Projection = scene.Projection(flag.index())
	}
	return screen
}
