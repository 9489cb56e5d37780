package levelmenu

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"slowlight/editor/panels"
)

// starSVG takes its fill. Its dark rim shows on any picture.
const starSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="%s" stroke="#10141f" ` +
	`stroke-width="1.5" stroke-linejoin="round" ` +
	`d="M12 2l3 6.6 7 0.8-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-0.8z"/></svg>`

var (
	earnedStar  = fyne.NewStaticResource("earnedstar.svg", fmt.Appendf(nil, starSVG, "#ffc440"))
	missingStar = fyne.NewStaticResource("missingstar.svg", fmt.Appendf(nil, starSVG, "#586278"))
)

// starRow shows so many earned of so many stars, at the right of its room.
func starRow(earned, most int) fyne.CanvasObject {
	const side = 22

	row := container.NewHBox(layout.NewSpacer())
	for i := range most {
		star := canvas.NewImageFromResource(missingStar)
		if i < earned {
			star.Resource = earnedStar
		}
		star.SetMinSize(fyne.NewSquareSize(panels.Em(side)))
		row.Add(star)
	}
	return container.NewVBox(container.NewPadded(row))
}
