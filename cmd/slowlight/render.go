package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/raster"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render LEVEL -o FILE",
		Short: "Draw a picture or a film",
		Long: "Draws what the player, or another object, sees, with no HUD or label. It needs no display.\n" +
			"A .pfm file holds linear sRGB radiance, before exposure and tone mapping.\n\n" +
			"A .gif or .mp4 file is a film, from --time to --until. So, with --until or --frames, are the numbered pictures\n" +
			"NAME-000000.png and on. No frame depends on another.",
		Example: "  slowlight render lattice -o lattice.png --size 1920x1080\n  slowlight render terrell --time 5 --view both -o both.png\n" +
			"  slowlight render village --screen dome -o dome.png\n  slowlight render short-fuse --replay solution -o fuse.mp4",
		Args: takes(1, 1),
	}
	output := outputFlag(cmd, "the `FILE` to write: .png, .pfm, .gif or .mp4")
	playing, camera, reel := playingFlags(cmd), cameraFlags(cmd), reelFlags(cmd)
	renderer := choiceFlag(cmd, "renderer", "OpenGL, or the ray tracer, which is the reference and needs no graphics driver", "gl", "trace")
	samples := cmd.Flags().Int("samples", 8, "samples in each pixel; with 1 it is at the pixel's centre")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		shot, end := film.Shot{Samples: *samples}, camera.moment()
		if shot.Linear, err = film.IsLinear(*output); err != nil && !film.IsMoving(*output) {
			return fmt.Errorf("%w; or for a film, in .gif or .mp4", err)
		}
		if *samples < 1 || *samples > film.MaxSamples {
			return fmt.Errorf("--samples must be from 1 to %d", film.MaxSamples)
		}
		isFilm := film.IsMoving(*output) || reel.until.given || *reel.frames != ""
		if isFilm {
			end = reel.until
		}
		var until float64
		if shot.World, until, err = playing.run(cmd, args[0], end); err != nil {
			return err
		}
		viewer, from, err := camera.find(cmd, shot.World)
		if err != nil {
			return err
		}
		var gl *raster.Renderer
		if renderer.word == "gl" {
			if gl, err = raster.Headless(); err != nil {
				return err
			}
			defer gl.Close()
		}
		take := func(ctx context.Context, t float64) (picture film.Picture, err error) {
			if shot.Views, err = camera.views(cmd, shot.World, viewer, t); err != nil {
				return picture, err
			} else if gl != nil {
				return shot.GL(gl)
			}
			return shot.Trace(ctx, progress("tracing", shot.Size().Y, !isFilm))
		}
		if isFilm {
			return reel.save(cmd, *output, shot.World, viewer, film.Timing{From: from, Until: until}, take)
		}
		picture, err := take(cmd.Context(), from)
		if err != nil {
			return err
		}
		return picture.Save(*output)
	}
	return cmd
}

// progress gives the function that counts a step. It shows them only to a person at a terminal.
func progress(what string, steps int, wanted bool) func() {
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(wanted && term.IsTerminal(int(os.Stderr.Fd()))), progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func() { _ = bar.Add(1) } // a bar that cannot be drawn is no reason to stop
}
