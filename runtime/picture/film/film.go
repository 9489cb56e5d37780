package film

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"slowlight/runtime/physics/spacetime"
)

// MaxFrames is the most in a film.
const MaxFrames = 1_000_000

// Timing says when a film's frames are. With a Clock, its times are in metres.
type Timing struct {
	From, Until float64 // world times; the last frame is before Until
	Step        float64
	// Clock, if set, is the worldline by whose proper time the frames are a Step apart.
	Clock *spacetime.Worldline
}

func (t Timing) reading(world float64) float64 {
	if t.Clock == nil {
		return world
	}
	return t.Clock.At(world).Tau
}

// Count is the number of frames.
func (t Timing) Count() (int, error) {
	count := math.Ceil((t.reading(t.Until)-t.reading(t.From))/t.Step - 1e-6)
	if !(count >= 1 && count <= MaxFrames) {
		return 0, fmt.Errorf("that makes %.0f frames, and a film has from 1 to %d: change its start, its end or its pace", max(count, 0), MaxFrames)
	}
	return int(count), nil
}

// At is the world time of a frame, from 0.
func (t Timing) At(frame int) float64 {
	reading := t.reading(t.From) + float64(frame)*t.Step
	if t.Clock == nil {
		return reading
	}
	return t.Clock.TimeAt(reading)
}

// A Film is a range of frames. None depends on another, so ranges can be made apart.
type Film struct {
	First, Last int
	Rate        float64 // frames a second
	// Take makes a frame. It is called on the goroutine that calls Save, and so is Progress, after each.
	Take     func(ctx context.Context, frame int) (Picture, error)
	Progress func()
	// Resume keeps the numbered pictures that are there already.
	Resume bool
}

// Endings lists those of the files that a film can be.
var Endings = []string{".mp4", ".gif", ".png"}

// IsMoving tells by its name whether a file holds many frames.
func IsMoving(path string) bool { return slices.Contains(Endings[:2], extension(path)) }

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Numbered is the file of one frame.
func Numbered(path string, frame int) string {
	return fmt.Sprintf("%s-%06d%s", strings.TrimSuffix(path, filepath.Ext(path)), frame, filepath.Ext(path))
}

// Save writes an MP4 or a GIF file, or else numbered pictures. Each file is either whole or left as it was.
func (f Film) Save(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	switch extension(path) {
	case ".mp4":
		return whole(path, func(file *os.File) error { return f.mp4(ctx, file.Name()) })
	case ".gif":
		return whole(path, func(file *os.File) error { return f.gif(ctx, file) })
	}
	there := func(frame int) bool {
		_, err := os.Stat(Numbered(path, frame))
		return f.Resume && err == nil
	}
	return f.each(ctx, runtime.GOMAXPROCS(0), there, func(frame int, p Picture) error {
		return whole(Numbered(path, frame), func(file *os.File) error { return p.encode(file, png.BestSpeed) })
	})
}

// each takes the frames in order, while up to some others are being put away.
func (f Film) each(ctx context.Context, others int, skip func(frame int) bool, put func(frame int, p Picture) error) error {
	putting, ctx := errgroup.WithContext(ctx)
	putting.SetLimit(others)
	for frame := f.First; frame <= f.Last; frame++ {
		if skip == nil || !skip(frame) {
			p, err := f.Take(ctx, frame)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return cmp.Or(putting.Wait(), err)
			}
			putting.Go(func() error { return put(frame, p) })
		}
		f.Progress()
	}
	return putting.Wait()
}

// whole writes beside a file, and takes its place only at the end.
func whole(path string, write func(*os.File) error) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	if err = cmp.Or(write(file), file.Close()); err == nil {
		err = atomic.ReplaceFile(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
	}
	return err
}
