// Package annotate draws, over a picture, what the game and the editor both say about it: how each view differs from
// what an eye would see, the light under the reticle, the bands of detectors, and the names of tiny bodies.
//
// Each function takes the height of the text in pixels, as textSize. The layouts' constants are in multiples of that.
// Nothing here makes garbage.
package annotate

import (
	"image/color"
	"math"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// Margin is the space between a label and the picture's edge, in multiples of the text's size.
const Margin = 0.7

// ViewLabels says at the top of each of a picture's scenes how it differs from what an eye would see, and draws a line
// between those that stand side by side.
func ViewLabels(list *overlay.List, scenes []*scene.Scene, textSize float64) {
	const (
		legendGap    = 0.3
		dividerWidth = 2 // pixels
	)
	margin := Margin * textSize

	left := 0.0
	for _, s := range scenes {
		top := margin
		if s.Label != "" {
			top += list.Label(left+margin, top, 0, 0, textSize, overlay.Amber, s.Label)
		}
		if s.FalseColour {
			falseColourLegend(list, left+margin, top+legendGap*textSize, textSize)
		}
		if s.Screen.Merged() {
			return // the other scenes are parts of the same picture
		}

		if left > 0 {
			list.Rect(left-dividerWidth/2, 0, dividerWidth, float64(s.Height), overlay.Panel)
		}
		left += float64(s.Width)
	}
}

// falseColourLegend draws a row of swatches, each with the Doppler factor that it stands for.
func falseColourLegend(list *overlay.List, x, y, textSize float64) {
	const (
		stepsEachSide = 4 // of D = 1
		paleSteps     = 1 // the swatches this near to D = 1 are too pale for white text

		swatchWidth, swatchHeight = 2.6, 1.4
		textLeft, textTop         = 0.3, 0.1
	)
	falseColours := spectrum.Spectrum{Kind: spectrum.FalseColour}

	for step := -stepsEachSide; step <= stepsEachSide; step++ {
		doppler := math.Pow(spectrum.FalseColourRange, float64(step)/stepsEachSide)
		swatch := color.NRGBA(falseColours.Shifted(doppler).Screen())
		ink := overlay.White
		if step >= -paleSteps && step <= paleSteps {
			ink = color.NRGBA{A: 255}
		}

		left := x + float64(step+stepsEachSide)*swatchWidth*textSize
		list.Rect(left, y, swatchWidth*textSize, swatchHeight*textSize, swatch)
		list.Text(list.Short(doppler, 2), left+textLeft*textSize, y+textTop*textSize, textSize, ink)
	}
}
