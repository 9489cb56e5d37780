package markscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/marking"
)

// newPaperList has a row for each paper, with how far its marking has come.
func newPaperList(screen *marking.Screen, chosen func(paperIndex int)) *widget.List {
	icons := map[marking.State]fyne.Resource{
		marking.Done:     theme.NewSuccessThemedResource(theme.ConfirmIcon()),
		marking.ToMark:   theme.NewPrimaryThemedResource(theme.DocumentCreateIcon()),
		marking.ToCheck:  theme.NewWarningThemedResource(theme.WarningIcon()),
		marking.SetAside: theme.NewDisabledResource(theme.FileIcon()),
	}
	newRow := func() fyne.CanvasObject {
		name := &widget.Label{Truncation: fyne.TextTruncateEllipsis}
		return container.NewBorder(nil, nil, widget.NewIcon(nil), widget.NewLabel(""), name)
	}
	showRow := func(paperIndex widget.ListItemID, object fyne.CanvasObject) {
		row := screen.Row(paperIndex)
		box := object.(*fyne.Container)
		name := box.Objects[0].(*widget.Label)
		icon := box.Objects[1].(*widget.Icon)
		marks := box.Objects[2].(*widget.Label)

		importance := widget.MediumImportance
		if row.State == marking.SetAside {
			importance = widget.LowImportance
		}
		panels.SetLabel(name, row.Name, importance)
		if icon.Resource != icons[row.State] {
			icon.SetResource(icons[row.State])
		}
		if marks.Text != row.Marks {
			marks.Text = row.Marks
			box.Refresh()
		}
	}

	list := widget.NewList(func() int { return len(screen.Papers) }, newRow, showRow)
	list.OnSelected = chosen
	return list
}
