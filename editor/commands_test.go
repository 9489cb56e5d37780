package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/worldtest"
	"slowlight/runtime/world/worldtest/randomlevel"
)

// leavesTheWindow lists the actions that close the window, or start another program.
var leavesTheWindow = []actions.ID{fileQuit, classTryAsStudent}

// A randomUser gives a window commands with no plan. Each of its methods does one, and says what that was.
type randomUser struct {
	window *drivenWindow
	random *rand.Rand
	// actionsLeft is those that have not been done since the last shuffle, so that each has its turn.
	actionsLeft []*actions.Action
}

func oneOf[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func (u *randomUser) doAction() string {
	if len(u.actionsLeft) == 0 {
		isUnfit := func(a *actions.Action) bool { return a.Do == nil || slices.Contains(leavesTheWindow, a.ID) }
		u.actionsLeft = slices.DeleteFunc(slices.Clone(u.window.actions.All()), isUnfit)
	}
	i := u.random.IntN(len(u.actionsLeft))
	action := u.actionsLeft[i]
	u.actionsLeft = slices.Delete(u.actionsLeft, i, i+1)

	u.window.actions.Do(action)
	return string(action.ID)
}

func (u *randomUser) anyEntry() int {
	return objects.PlayerEntry + u.random.IntN(u.window.doc.EntryCount()+1)
}

// clickInOutliner gives an entry to the tool that waits for one, or else selects it.
func (u *randomUser) clickInOutliner() string {
	entry := u.anyEntry()
	if !u.window.ChooseEntry(entry) {
		u.window.doc.Select(entry)
	}
	return fmt.Sprint("select ", entry)
}

// arrange selects a few things, with their groups, and does something to them as one.
func (u *randomUser) arrange() string {
	w := u.window
	w.Settle()
	entries := make([]int, 2+u.random.IntN(3))
	for i := range entries {
		entries[i] = u.anyEntry()
	}
	w.doc.Select(w.doc.WithWholeGroups(entries)...)

	id := oneOf(u.random, []actions.ID{
		arrangeGroup, arrangeGroup, arrangeUngroup, arrangeLock, editDuplicate, editMove, editTurn, editSize,
		childID(arrangeAlign, "left"), childID(arrangeAlign, "height"), childID(arrangeDistribute, "depth"),
	})
	w.do(oneOf(u.random, []actions.ID{viewInPerspective, viewFromAbove, viewFromFront}))
	w.do(viewFrameSelection)
	w.do(id)
	done := fmt.Sprint("select ", w.doc.Selection(), ", ", id, ", ", u.dragWhole())

	axis := spacetime.Axis(u.random.IntN(3))
	gesture := oneOf(u.random, []document.Gesture{
		{Key: "rotation", Change: axis.Scale(15)},
		{Key: "rotation", Change: axis.Scale(90)},
		{Key: "size", Change: axis, Held: axis},
		{Key: "size", Change: axis.Scale(-0.5)},
	})
	w.Edit(func() error { return w.doc.Apply(gesture) })
	return fmt.Sprintf("%s, %+v", done, gesture)
}

// anyPlace is mostly near the middle of the view, where what is framed has its handles, and now and then outside it.
func (u *randomUser) anyPlace() fyne.Position {
	spread := oneOf(u.random, []float64{0.02, 0.1, 0.3})
	share := func() float32 { return float32(0.5 + spread*u.random.NormFloat64()) }
	size := u.window.viewport.Size()
	return fyne.NewPos(size.Width*share(), size.Height*share())
}

func (u *randomUser) press() string {
	buttons := []desktop.MouseButton{
		desktop.MouseButtonPrimary, desktop.MouseButtonPrimary,
		desktop.MouseButtonSecondary, desktop.MouseButtonTertiary,
	}
	event := &desktop.MouseEvent{Button: oneOf(u.random, buttons)}
	event.Position = u.anyPlace()
	u.window.viewport.MouseIn(event)
	u.window.viewport.MouseDown(event)
	return fmt.Sprint("press ", event.Button, event.Position)
}

// dragOn may leave the button down, so that other commands come in the middle of a drag.
func (u *randomUser) dragOn() string {
	event := new(fyne.DragEvent)
	event.Position = u.anyPlace()
	u.window.viewport.Dragged(event)
	return fmt.Sprint("drag to ", event.Position)
}

func (u *randomUser) dragWhole() string {
	done := u.press() + ", " + u.dragOn()
	u.window.viewport.MouseUp(nil)
	return done + ", release"
}

// useTool frames an object, starts a tool on it or chooses its handles, and drags twice.
func (u *randomUser) useTool() string {
	w := u.window
	w.Settle()
	done := u.clickInOutliner()
	tool := oneOf(u.random, []actions.ID{
		editMove, editTurn, editSize, editVelocity, objectDrawPath, objectAim, objectConnect, objectRide,
		childID(objectAdd, oneOf(u.random, objects.KindNames)),
	})
	w.do(viewEdit)
	w.do(viewFrameSelection)
	w.do(tool)

	done += ", " + string(tool)
	for range 2 {
		done += ", " + u.dragWhole()
		w.closeOverlays()
	}
	return done + ", " + u.typeKey()
}

func (u *randomUser) typeKey() string {
	key := oneOf(u.random, []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEscape})
	u.window.typeKey(&fyne.KeyEvent{Name: key})
	return string(key)
}

func (u *randomUser) seek() string {
	timeline := u.window.lab.Timeline
	seconds := u.random.Float64() * timeline.Duration()
	timeline.Seek(seconds)
	return fmt.Sprint("seek ", seconds)
}

func (u *randomUser) changeView() string {
	id := oneOf(u.random, []actions.ID{viewEdit, viewEdit, viewSeen, viewMeasured, viewBoth, viewTwoFrames})
	u.window.do(id)
	return string(id)
}

func (u *randomUser) undoOrRedo() string {
	id := oneOf(u.random, []actions.ID{editUndo, editUndo, editRedo})
	u.window.do(id)
	return string(id)
}

// typeValue writes into any field of an object, as the inspector does.
func (u *randomUser) typeValue() string {
	doc, entry := u.window.doc, u.anyEntry()
	object := doc.Object(entry)
	if object == nil {
		return "nothing"
	}
	declared := oneOf(u.random, object.Fields())
	value := oneOf(u.random, append(wrongValues(declared.Value), doc.ID(u.anyEntry())))

	slot, _ := doc.Slot(entry, declared.Key)
	u.window.Edit(func() error { return doc.WriteYAML(slot, value) })
	return fmt.Sprintf("%s of %d = %s", declared.Key, entry, value)
}

func (u *randomUser) doCommand() string {
	commands := []func() string{
		u.doAction, u.doAction, u.doAction, u.doAction, u.doAction, u.clickInOutliner, u.clickInOutliner,
		u.press, u.dragOn, u.dragWhole, u.useTool, u.useTool, u.typeKey,
		u.seek, u.changeView, u.undoOrRedo, u.typeValue, u.arrange, u.arrange,
	}
	return oneOf(u.random, commands)()
}

// closeOverlays cancels every dialog and menu.
func (w *drivenWindow) closeOverlays() {
	overlays := w.host.Window.Canvas().Overlays()
	for overlays.Top() != nil {
		top := overlays.Top()
		w.host.Dismiss()
		overlays.Remove(top)
	}
}

// work gives the commands of a seed.
func (u *randomUser) work(seed uint64) {
	const commandsPerLevel = 80

	w := u.window
	u.random = rand.New(rand.NewPCG(seed, 0))
	for range commandsPerLevel {
		w.t.Log("level", seed, u.doCommand())
		w.closeOverlays()
		if u.random.IntN(2) == 0 { // otherwise the next command meets a run that is out of date
			_ = w.catchUp() // a frame may be too much for the least of graphics cards; a panic fails the test
		}
	}
}

func TestAnAuthorsWindowSurvivesRandomCommands(t *testing.T) {
	w := newDrivenWindow(t)
	user := randomUser{window: w}
	for seed := range randomlevel.Seeds(6) {
		w.openText(randomlevel.New(seed).Text())
		user.work(seed)
		w.checkEditAndSave()
		w.checkProblemsListed()
	}
}

func TestAStudentsWindowSurvivesRandomCommands(t *testing.T) {
	for seed := range randomlevel.Seeds(2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			plan := worldtest.Plan(t, randomlevel.New(seed).Text())
			session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
			if err != nil {
				t.Fatal(err)
			}
			w := newDrivenWindowOf(t, session)
			w.open(document.ForStudent(session))
			w.role.begin()
			if err := w.lab.Lesson.SignIn.Submit(class.Student{Name: "Student 1"}); err != nil {
				t.Fatal(err)
			}
			w.do(fileModify)

			user := randomUser{window: w}
			user.work(seed)
			if err := session.SaveAs(w.file); err != nil {
				t.Error(err)
			}
		})
	}
}
