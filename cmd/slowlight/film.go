package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/world"
)

// mostFrameRate is in frames a second.
const mostFrameRate = 240

// filmFlags are those of render that make a film.
type filmFlags struct {
	cmd *cobra.Command

	until     *timeValue
	frames    *string
	frameRate *float64
	pace      *float64
	clock     *choiceValue
	resume    *bool
}

func addFilmFlags(cmd *cobra.Command) filmFlags {
	flags := cmd.Flags()
	return filmFlags{
		cmd: cmd,
		until: timeFlag(cmd, "until",
			"the world time at which a film ends (default: the end of the level, or of the replayed run)"),
		frames:    flags.String("frames", "", "make only the frames `FIRST:LAST` of the film, counted from 0"),
		frameRate: flags.Float64("fps", 30, "frames in a second of film"),
		pace:      flags.Float64("pace", 0, "`SECONDS` of the level in one of film (default: the level's)"),
		clock: choiceFlag(cmd, "clock",
			"whose time passes evenly in a film: the world's or the observer's own, which is the default with --replay",
			"world", "own"),
		resume: flags.Bool("resume", false, "keep the numbered pictures that are there already"),
	}
}

// timing says when the frames of an observer's film are, between two world times in metres.
func (f filmFlags) timing(w *world.World, observer sim.Ref, from, until float64) (film.Timing, error) {
	frameRate := *f.frameRate
	if !(frameRate >= 1 && frameRate <= mostFrameRate) { // NaN is refused too
		return film.Timing{}, fmt.Errorf("--fps must be from 1 to %d", mostFrameRate)
	}

	body := w.Body(observer)
	pace := cmp.Or(*f.pace, w.Level.Pace)
	timing := film.Timing{From: from, Until: min(until, body.Ends), Step: w.Metres(pace / frameRate)}

	flags := f.cmd.Flags()
	if f.clock.word == "own" || (flags.Changed("replay") && !flags.Changed("clock")) {
		timing.Clock = body.Path
	}
	return timing, nil
}

// frameRange is the first and the last frame to make of a film.
func (f filmFlags) frameRange(timing film.Timing) (first, last int, err error) {
	count, err := timing.Count()
	if err != nil {
		return 0, 0, err
	}
	if *f.frames == "" {
		return 0, count - 1, nil
	}

	first, last, err = parseRange(*f.frames, count-1)
	if err != nil || first < 0 || first > last {
		return 0, 0, fmt.Errorf("--frames: %q is no range of this film's frames, which are 0:%d", *f.frames, count-1)
	}
	return first, last, nil
}

// parseRange reads FIRST:LAST, or FIRST: for all from there on, or one number. The range stops at end at the latest.
func parseRange(text string, end int) (first, last int, err error) {
	firstText, lastText, hasColon := strings.Cut(text, ":")
	first, err = strconv.Atoi(firstText)
	if !hasColon {
		return first, min(first, end), err
	}
	if lastText == "" {
		return first, end, err
	}
	last, lastErr := strconv.Atoi(lastText)
	return first, min(last, end), errors.Join(err, lastErr)
}
