package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
)

const (
	benchFrameRate = 60
	maxBenchFrames = 1_000_000
)

const benchHelp = `Draws the frames at world times 0, 1/60, 2/60, … as play does, HUD included, and reads each back.
Prints the median, the 99th percentile and the slowest, and the time to the first frame, as JSON. It needs no display.
Also prints the medians of a frame's work without the graphics driver's (cpu_ms) and of its calls of
OpenGL (gl_calls), and how many programs were linked.`

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench LEVEL",
		Short: "Time the frames that play draws",
		Long:  benchHelp,
		Args:  takes(1, 1),
	}
	set := setFlag(cmd)
	size := sizeFlag(cmd)
	screen := screenFlag(cmd)
	from := timeFlag(cmd, "time", "the world time of the first frame (default 0)")
	frames := cmd.Flags().Int("frames", 60, "how many frames to time")
	output := cmd.Flags().StringP("output", "o", "", "save the last frame in this PNG `FILE`")
	asCard := cmd.Flags().Bool("as-card", false, "draw as on a graphics card, whatever the driver")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkBenchFlags(*frames, *output); err != nil {
			return err
		}

		start := time.Now()
		plan, w, err := set.start(args[0])
		if err != nil {
			return err
		}
		if err := wholefile.SpareInputs(plan.Inputs(), *output); err != nil {
			return err
		}
		renderer, err := raster.Headless()
		if err != nil {
			return err
		}
		defer renderer.Close()
		renderer.AsOnACard(*asCard)

		game := play.New(plan, w, settings.Comfort{})
		game.Look.Screen = screenOf(cmd, screen, plan.Level)
		b := frameBench{
			game:     game,
			renderer: renderer,
			size:     image.Pt(size.X, size.Y),
			from:     from.seconds,
			pace:     plan.Level.Pace,
		}
		if err := b.run(start, *frames); err != nil {
			return err
		}

		b.report(cmd.OutOrStdout())
		if *output == "" {
			return nil
		}
		return film.Picture{Screen: &b.picture}.Save(*output)
	}
	return cmd
}

func checkBenchFlags(frames int, output string) error {
	if frames < 1 || frames > maxBenchFrames {
		return fmt.Errorf("--frames must be from 1 to %d", maxBenchFrames)
	}
	if output == "" {
		return nil
	}
	if linear, err := film.IsLinear(output); linear || err != nil {
		return fmt.Errorf("%q must end in .png", output)
	}
	return nil
}

// A frameBench times the frames of a game.
type frameBench struct {
	game     *play.Game
	renderer *raster.Renderer
	size     image.Point
	from     float64 // the world time of the first frame, in seconds
	pace     float64 // the world's seconds in one of the player's

	picture image.RGBA // the last frame
	loadMs  float64
	// For each frame:
	wholeMs, cpuMs, calls []float64
}

// run finishes the loading that began at a time, and then times so many frames.
func (b *frameBench) run(start time.Time, frames int) error {
	b.game.Seek(b.from)
	if err := b.game.WarmUp(b.renderer.Draw, b.size.X, b.size.Y); err != nil {
		return err
	}
	// Drivers finish their shaders at the first draw, so one frame more belongs to loading.
	if _, err := b.draw(0); err != nil {
		return err
	}
	b.loadMs = milliseconds(time.Since(start))

	// Play would compile over its next frames what the first one put off. That is not what is to be timed.
	unhurried := b.game.Frame(b.size.X, b.size.Y)
	unhurried.Hurried = false
	if err := b.renderer.Draw(unhurried); err != nil {
		return err
	}
	b.renderer.Read(&b.picture)

	for frame := range frames {
		before := b.renderer.Stats()
		frameStart := time.Now()
		inGame, err := b.draw(frame)
		if err != nil {
			return err
		}
		whole := time.Since(frameStart)
		after := b.renderer.Stats()

		b.wholeMs = append(b.wholeMs, milliseconds(whole))
		b.cpuMs = append(b.cpuMs, milliseconds(inGame+after.Preparing-before.Preparing))
		b.calls = append(b.calls, float64(after.Calls-before.Calls))
	}
	return nil
}

// draw draws a frame and reads it back. It returns the time that the game took to describe it.
func (b *frameBench) draw(number int) (inGame time.Duration, err error) {
	start := time.Now()
	b.game.Seek(b.from + b.pace*float64(number)/benchFrameRate)
	gameErr := b.game.Err()
	frame := b.game.Frame(b.size.X, b.size.Y)
	inGame = time.Since(start)

	if err := errors.Join(gameErr, b.renderer.Draw(frame)); err != nil {
		return 0, err
	}
	b.renderer.Read(&b.picture)
	return inGame, nil
}

func (b *frameBench) report(out io.Writer) {
	fmt.Fprintf(out, `{"median_ms": %.3f, "p99_ms": %.3f, "load_ms": %.1f, `,
		median(b.wholeMs), percentile(b.wholeMs, 99), b.loadMs)
	fmt.Fprintf(out, `"cpu_ms": %.3f, "gl_calls": %.0f, "programs": %d, "slowest_ms": %.3f}`+"\n",
		median(b.cpuMs), median(b.calls), b.renderer.Stats().Programs, slices.Max(b.wholeMs))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	count := len(sorted)
	return (sorted[(count-1)/2] + sorted[count/2]) / 2
}

// percentile is the least value that so many hundredths of the values do not exceed.
func percentile(values []float64, hundredths int) float64 {
	sorted := slices.Sorted(slices.Values(values))
	rank := (hundredths*len(sorted) + 99) / 100 // rounded up
	return sorted[rank-1]
}
