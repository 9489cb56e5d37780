package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
)

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench LEVEL",
		Short: "Time the frames that play draws",
		Long: "Draws the frames at world times 0, 1/60, 2/60, … as play does, HUD included, and reads each back.\n" +
			"Prints the median and the 99th percentile, and the time to the first frame, as JSON. It needs no display.",
		Args: takes(1, 1),
	}
	set, size, screen := setFlag(cmd), sizeFlag(cmd), screenFlag(cmd)
	from := timeFlag(cmd, "time", "the world time of the first frame (default 0)")
	frames := cmd.Flags().Int("frames", 60, "how many frames to time")
	output := cmd.Flags().StringP("output", "o", "", "save the last frame in this PNG `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *frames < 1 || *frames > 1e6 {
			return errors.New("--frames must be from 1 to 1000000")
		}
		if linear, err := film.IsLinear(*output); *output != "" && (linear || err != nil) {
			return fmt.Errorf("%q must end in .png", *output)
		}
		start := time.Now()
		plan, w, err := set.start(args[0])
		if err != nil {
			return err
		}
		renderer, err := raster.Headless()
		if err != nil {
			return err
		}
		defer renderer.Close()
		game, picture := play.New(plan, w, settings.Comfort{}), new(image.RGBA)
		game.Look.Screen = screenOf(cmd, screen, plan.Level)
		game.Seek(from.seconds)
		if err := game.Rehearse(renderer.Draw, size.X, size.Y); err != nil {
			return err
		}
		times := make([]float64, 1+*frames)
		for i := range times { // drivers finish their shaders at the first draw, so one more belongs to loading
			game.Seek(from.seconds + plan.Level.Pace*float64(max(i-1, 0))/60)
			if err := errors.Join(game.Err(), renderer.Draw(game.Frame(size.X, size.Y))); err != nil {
				return err
			}
			renderer.Read(picture)
			times[i], start = time.Since(start).Seconds()*1000, time.Now()
		}
		load, times := times[0], times[1:]
		slices.Sort(times)
		n := len(times)
		fmt.Fprintf(cmd.OutOrStdout(), `{"median_ms": %.3f, "p99_ms": %.3f, "load_ms": %.1f}`+"\n",
			(times[(n-1)/2]+times[n/2])/2, times[(99*n+99)/100-1], load)
		if *output == "" {
			return nil
		}
		return film.Picture{Screen: picture}.Save(*output)
	}
	return cmd
}
