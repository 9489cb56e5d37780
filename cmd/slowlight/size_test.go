package main

import (
	"fmt"
	"testing"

	"slowlight/runtime/picture/film"
)

func TestAPicturesSizeIsRefusedJustPastItsLimits(t *testing.T) {
	const tallest = film.MaxPixels / film.MaxSide
	for _, tc := range []struct {
		width, height int
		refused       bool
	}{
		{film.MaxSide, tallest, false},
		{film.MaxSide, tallest + 1, true},
		{film.MaxSide + 1, 1, true},
	} {
		size := fmt.Sprint(tc.width, "x", tc.height)
		if err := new(sizeValue).Set(size); (err != nil) != tc.refused {
			t.Errorf("at %s the error is %v", size, err)
		}
	}
}
