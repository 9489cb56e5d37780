package viewport

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/editor/shelf"
	"slowlight/editor/tools"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// Armed is the ID of the shelf's item that the next click adds, or "".
func (t *Toolbox) Armed() string { return t.armedID }

// Arm is ArmItem for a bare object of a kind.
func (t *Toolbox) Arm(kind *objects.Kind) { t.ArmItem(shelf.OfKind(kind)) }

// ArmItem starts the tool that adds an item of the shelf. If that is being placed already, it cancels the tool.
func (t *Toolbox) ArmItem(item *shelf.Item) {
	if t.armedID == item.ID {
		t.Cancel()
		return
	}

	t.enterEditView() // it settles the document, of which the tool takes a copy
	if item.Placing == shelf.Typed {
		t.askAndAdd(item)
		return
	}
	tool, err := tools.Add(t.viewport.shell.Document(), item)
	if err != nil {
		t.viewport.host.Report(err)
		return
	}
	t.Start(tool)
	t.armedID = item.ID
	t.viewport.shell.ViewChanged()
}

func (t *Toolbox) askAndAdd(item *shelf.Item) {
	v := t.viewport
	v.host.AskText(item.Title, item.Help, "", func(words string) error {
		if err := item.Add(v.shell.Document(), shelf.Spot{Words: words}); err != nil {
			return err
		}
		v.host.Say("It is now in the level's lesson, where you can change it.")
		return nil
	})
}

// Import adds a model or a picture where a position of the window is. If that is not in the view, the next click says
// where. A picture goes on the board that is at the position or, with no position, on one that is selected.
func (t *Toolbox) Import(path string, position fyne.Position) error {
	item, err := shelf.OfFile(path)
	if err != nil {
		return err
	}
	v := t.viewport
	t.Cancel()
	doc := v.shell.Document()
	at, isInView := v.fromWindow(position)

	meant := doc.Selection()
	if isInView {
		v.pointer.at = v.inPixels(at)
		meant = t.frontEntryAtPointer()
	}
	if item.Aspect > 0 && len(meant) == 1 && doc.IsBoard(meant[0]) {
		return doc.PutPicture(meant[0], path, item.Aspect)
	}

	t.ArmItem(item)
	if isInView {
		v.pointer.at = v.inPixels(at)
		t.click()
	}
	return nil
}

// frontEntryAtPointer has the one that is in front there, if any.
func (t *Toolbox) frontEntryAtPointer() []int {
	c := t.viewport.context()
	if c.Run == nil {
		return nil
	}
	body, _ := c.BodyAtPointer()
	if body == sim.Nobody {
		return nil
	}
	return []int{c.Run.EntryOf(body)}
}

// AddHere returns a function that adds an object where the pointer is now, wherever that has gone by then.
func (t *Toolbox) AddHere(kind *objects.Kind) func() {
	at := t.viewport.pointer.at
	return func() {
		t.Arm(kind)
		t.viewport.pointer.at = at
		t.click()
	}
}

// DrawPath starts the tool that gives the selected object a journey.
func (t *Toolbox) DrawPath() {
	path := tools.NewPath(t.viewport.context(), t.pathSpeed)
	if path == nil {
		return
	}
	t.viewport.lab.Timeline.Seek(0) // where a journey begins
	t.Start(path)
	t.Options.Add(t.pathOptions(path))
}

func (t *Toolbox) pathOptions(path *tools.Path) fyne.CanvasObject {
	const speedWidth = 80
	host := t.viewport.host

	var speed *panels.Field
	speed = host.Field(func() {
		speed.Value = speed.Text
		t.pathSpeed = speed.Text
	})
	speed.ShowValue(path.Speed, "")
	speed.OnChanged = func(text string) { path.Speed = text }

	loop := widget.NewCheck("Round and round", func(on bool) {
		path.Loop = on
		host.ReleaseFocusLater()
	})

	finish := &widget.Button{Text: "Finish", Importance: widget.HighImportance}
	finish.OnTapped = func() {
		host.ReleaseFocus()
		path.Finish(t.viewport.context())
	}
	row := container.NewHBox(widget.NewLabel("Speed"), panels.AtLeast(speedWidth, 0, speed), loop, finish)
	return panels.NewCard(row)
}

// Aim starts the tool that points the selected object.
func (t *Toolbox) Aim() {
	if tool := tools.Aim(t.viewport.context()); tool != nil {
		t.Start(tool)
	}
}

// RideOn puts the selected object on an entry's first object.
func (t *Toolbox) RideOn(carrierEntry int) error {
	c := t.viewport.context()
	return tools.Ride(c, c.Run.FirstBody(carrierEntry))
}

// GetOff takes the selected object off its carrier.
func (t *Toolbox) GetOff() error { return tools.GetOff(t.viewport.context()) }

// Nudge moves the selection one step of the grid, along the world's axis that is nearest to a direction of the
// picture: x is to the right, y up, and z nearer.
func (t *Toolbox) Nudge(direction Vec3) error {
	if err := t.viewport.shell.Document().CheckSelectionFree(); err != nil {
		return err
	}
	step := t.viewport.camera.NearestWorldDirection(direction).Scale(t.grid().Step)
	return t.viewport.shell.Document().Apply(document.Gesture{Key: "position", Change: step})
}
