package objects

import (
	"fmt"
	"image"

	"slowlight/runtime/world/model"
)

// Assets gives a level its pictures and models.
type Assets interface {
	Picture(name string) (*image.RGBA, error)
	Model(name string) (*model.Model, error)
	Stencil(picture *image.RGBA) *image.Alpha
	Writing(text string) *image.Alpha
}

// The limits of one level's pictures and writing together.
const (
	maxPictures = 4000
	maxPixels   = 200_000_000
)

type pictureName struct {
	name    string
	written bool
}

type loaded struct {
	image image.Image
	err   error
}

// load gives a file's picture or a text's, once for all that use it. A fault names the keys that lead to it.
func (st *Stage) load(name pictureName, entry int, keys []string) image.Image {
	got, known := st.pictures[name]
	if !known {
		switch {
		case len(st.pictures) >= maxPictures || st.pixels >= maxPixels:
			got.err = errTooManyPictures
		case name.written:
			got.image = st.Assets.Writing(name.name)
		default:
			got.image, got.err = st.Assets.Picture(name.name)
		}
		if st.pictures[name] = got; got.err == nil {
			st.pixels += got.image.Bounds().Dx() * got.image.Bounds().Dy()
		}
	}
	if got.err != nil {
		st.fault(entry, keys, got.err)
		return nil
	}
	return got.image
}

var errTooManyPictures = fmt.Errorf("a level may have at most %d different pictures and texts, with %d million pixels in all: use fewer, or smaller ones",
	maxPictures, maxPixels/1_000_000)

func (st *Stage) fault(entry int, keys []string, err error) {
	if len(st.Faults) < MaxFaults {
		fault := Fault{Entry: entry, Message: fmt.Sprintf("%s: %v", keys[len(keys)-1], err)}
		for _, key := range keys {
			fault.Keys = append(fault.Keys, key)
		}
		st.Faults = append(st.Faults, fault)
	}
}

func (st *Stage) picture(name string, entry int, keys ...string) (picture *image.RGBA) {
	if name != "" {
		picture, _ = st.load(pictureName{name, false}, entry, keys).(*image.RGBA)
	}
	return picture
}

func (st *Stage) writing(text string, entry int, keys ...string) *image.Alpha {
	stencil, _ := st.load(pictureName{text, true}, entry, keys).(*image.Alpha)
	return stencil
}
