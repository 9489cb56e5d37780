package film

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

// ErrNoFFmpeg is the error of asking for an MP4 file where there can be none.
var ErrNoFFmpeg = errors.New("an MP4 file needs the program ffmpeg, which is not on the path: install it (sudo apt install ffmpeg, " +
	"winget install ffmpeg, or brew install ffmpeg), or save a .gif or numbered .png files, which need nothing")

func (f Film) mp4(ctx context.Context, path string) error {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return ErrNoFFmpeg
	}
	var ffmpeg *exec.Cmd
	var frames io.WriteCloser
	var said bytes.Buffer
	err = f.each(ctx, 1, nil, func(_ int, p Picture) (err error) {
		if ffmpeg == nil {
			// Players want even sides, 4:2:0 and BT.709. With file: before it, no name is an option or an address.
			ffmpeg = exec.CommandContext(ctx, program, "-v", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba",
				"-video_size", fmt.Sprintf("%dx%d", p.Size.X, p.Size.Y), "-framerate", fmt.Sprint(f.Rate), "-i", "pipe:",
				"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
				"-color_trc", "iec61966-2-1", "-c:v", "libx264", "-preset", "veryfast", "-crf", "16", "-movflags", "+faststart", "-f", "mp4", "file:"+path)
			ffmpeg.Stderr = &said
			if frames, err = ffmpeg.StdinPipe(); err == nil {
				err = ffmpeg.Start()
			}
		}
		if err == nil {
			_, err = frames.Write(p.Screen.Pix)
		}
		return err
	})
	if ffmpeg != nil && ffmpeg.Process != nil {
		_ = frames.Close() // Wait reports what matters
		if failure := ffmpeg.Wait(); failure != nil && ctx.Err() == nil {
			return fmt.Errorf("ffmpeg failed (%w): %s", failure, strings.TrimSpace(said.String()))
		}
	}
	return cmp.Or(ctx.Err(), err)
}
