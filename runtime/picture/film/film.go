package film

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"
)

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

// Extensions lists the extensions of the files that a film can be.
var Extensions = []string{".mp4", ".gif", ".png"}

// IsMoving tells by its name whether a file holds many frames.
func IsMoving(path string) bool { return extension(path) == ".mp4" || extension(path) == ".gif" }

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Numbered is the file of one frame.
func Numbered(path string, frame int) string {
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s-%06d%s", strings.TrimSuffix(path, ext), frame, ext)
}

// Save writes an MP4 or a GIF file, or else numbered pictures. Each file is either whole or left as it was.
func (f Film) Save(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}

	switch extension(path) {
	case ".mp4":
		return writeAtomically(path, func(file *os.File) error { return f.encodeMP4(ctx, file.Name()) })
	case ".gif":
		return writeAtomically(path, func(file *os.File) error { return f.encodeGIF(ctx, file) })
	}
	return f.saveNumbered(ctx, path)
}

func (f Film) saveNumbered(ctx context.Context, path string) error {
	return f.run(ctx, frameSink{
		concurrency: runtime.GOMAXPROCS(0),
		has: func(frame int) bool {
			_, err := os.Stat(Numbered(path, frame))
			return f.Resume && err == nil
		},
		put: func(frame int, picture Picture) error {
			return writeAtomically(Numbered(path, frame), func(file *os.File) error {
				return picture.encode(file, png.BestSpeed)
			})
		},
	})
}

// A frameSink is where a film's frames go.
type frameSink struct {
	put         func(frame int, picture Picture) error
	concurrency int                  // how many calls of put may run at once; with 1 they come in order
	has         func(frame int) bool // if set, tells which frames need not be taken
}

// run takes the frames in order, while earlier ones are being put away.
func (f Film) run(ctx context.Context, sink frameSink) error {
	putting, ctx := errgroup.WithContext(ctx)
	putting.SetLimit(sink.concurrency)

	for frame := f.First; frame <= f.Last; frame++ {
		if sink.has == nil || !sink.has(frame) {
			picture, err := f.Take(ctx, frame)
			if err != nil || ctx.Err() != nil {
				stopped := cmp.Or(err, ctx.Err())
				return cmp.Or(putting.Wait(), stopped) // a failure to put ends the context, and is the cause
			}
			putting.Go(func() error { return sink.put(frame, picture) })
		}
		f.Progress()
	}
	return putting.Wait()
}

// writeAtomically writes beside a file, and takes its place only at the end.
func writeAtomically(path string, write func(*os.File) error) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}

	writeErr := write(file)
	closeErr := file.Close()
	err = cmp.Or(writeErr, closeErr)
	if err == nil {
		err = atomic.ReplaceFile(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
	}
	return err
}
