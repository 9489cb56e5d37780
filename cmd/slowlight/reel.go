package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/world"
)

// A reel is the flags that make a film.
type reel struct {
	until      *moment
	frames     *string
	rate, pace *float64
	clock      *choice
	resume     *bool
}

func reelFlags(cmd *cobra.Command) reel {
	return reel{
		timeFlag(cmd, "until", "the world time at which a film ends (default: the end of the level, or of the replayed run)"),
		cmd.Flags().String("frames", "", "make only the frames `FIRST:LAST` of the film, counted from 0"),
		cmd.Flags().Float64("fps", 30, "frames in a second of film"),
		cmd.Flags().Float64("pace", 0, "`SECONDS` of the level in one of film (default: the level's)"),
		choiceFlag(cmd, "clock", "whose time passes evenly in a film: the world's or the observer's own, which is the default with --replay", "world", "own"),
		cmd.Flags().Bool("resume", false, "keep the numbered pictures that are there already"),
	}
}

func (r reel) save(cmd *cobra.Command, path string, w *world.World, viewer sim.Ref, timing film.Timing, take func(context.Context, float64) (film.Picture, error)) error {
	if !(*r.rate >= 1 && *r.rate <= 240) {
		return errors.New("--fps must be from 1 to 240")
	}
	timing.Step, timing.Until = w.Metres(cmp.Or(*r.pace, w.Level.Pace) / *r.rate), min(timing.Until, w.Body(viewer).Ends)
	if given := cmd.Flags().Changed; r.clock.word == "own" || (given("replay") && !given("clock")) {
		timing.Clock = w.Body(viewer).Path
	}
	count, err := timing.Count()
	if err != nil {
		return err
	}
	f := film.Film{Last: count - 1, Rate: *r.rate, Resume: *r.resume}
	if *r.frames != "" {
		first, last, isRange := strings.Cut(*r.frames, ":")
		var firstErr, lastErr error
		if f.First, firstErr = strconv.Atoi(first); !isRange {
			f.Last = f.First
		} else if last != "" {
			f.Last, lastErr = strconv.Atoi(last)
		}
		if f.Last = min(f.Last, count-1); firstErr != nil || lastErr != nil || f.First < 0 || f.First > f.Last {
			return fmt.Errorf("--frames: %q is no range of this film's frames, which are 0:%d", *r.frames, count-1)
		}
	}
	f.Take = func(ctx context.Context, frame int) (film.Picture, error) { return take(ctx, timing.At(frame)) }
	f.Progress = progress("filming", f.Last-f.First+1, true)
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM) // to leave no part of a file
	defer stop()
	return f.Save(ctx, path)
}
