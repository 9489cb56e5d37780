package panels

import "fyne.io/fyne/v2/container"

var column, row = container.NewVBox, container.NewHBox

type themed = themedRenderer

func dark() bool { return themeIsDark() }
