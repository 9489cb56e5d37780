package objects

import (
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/surface"
)

// Sky is the sky as a level gives it.
type Sky struct {
	Light
	Horizon  *Light
	Panorama string
	Stars    float64
}

var skySection = field.Section{Title: "Sky", Folded: true}

// maxStars bounds the work of a frame, in which each star is shifted and drawn by itself.
const maxStars = 100_000

func (s *Sky) fields() []field.Field {
	starCounts := field.Range{Min: 0, Max: maxStars, Whole: true}
	return slices.Concat(s.Light.fields(), []field.Field{
		{
			Key:   "horizon",
			Value: optionalLight(&s.Horizon),
			Doc:   "The light that the sky fades to at the horizon and below.",
		},
		{
			Key:      "panorama",
			Value:    field.Text{To: &s.Panorama, Use: field.ImageFile},
			Excludes: glowKeys,
			Doc:      "An equirectangular picture, with -z in its middle, over the colour.",
		},
		{
			Key:   "stars",
			Label: "Number of stars",
			Value: field.Number{To: &s.Stars, Dimension: quantity.Pure, Range: starCounts},
			Doc:   "How many stars to scatter, each a black body.",
		},
	})
}

// Sky loads the level's sky. Call it after Build.
func (st *Stage) Sky() *surface.Sky {
	given := &st.Level.Sky
	panorama := fieldPath{entry: LevelEntry, keys: []any{"sky", "panorama"}}
	sky := &surface.Sky{
		Light:    st.painted(given.spectrum()),
		Panorama: st.layOver(st.picture(given.Panorama, panorama), given.Color, panorama),
		Stars:    surface.Stars(int(given.Stars), uint64(st.Level.Seed)),
	}
	if given.Horizon != nil {
		sky.Horizon = new(st.painted(given.Horizon.spectrumOver(given.Light)))
	}
	return sky
}
