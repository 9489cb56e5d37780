package main

import (
	"slices"
	"strings"

	"slowlight/cmd/slowlight-web/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

const keysTitle = "Keys and pointer"

// A shortcut works while the picture has the keyboard. Anywhere else its key would be typed, or be a screen reader's.
type shortcut struct {
	key   string // as dom.Event.Key gives it, in lower case
	label string
	do    func()
}

// shortcuts have the keys of the desktop's window.
func (w *workbench) shortcuts() []shortcut {
	l, timeline := w.lab, w.lab.Timeline
	return []shortcut{
		{key: " ", label: caption.RunTime.Label, do: timeline.Toggle},
		{key: "l", label: caption.StepOn.Label, do: func() { timeline.Step(1) }},
		{key: "j", label: caption.StepBack.Label, do: func() { timeline.Step(-1) }},
		{key: ".", label: caption.NextEvent.Label, do: func() { timeline.Jump(1) }},
		{key: ",", label: caption.PreviousEvent.Label, do: func() { timeline.Jump(-1) }},
		{key: "k", label: caption.Rewind.Label, do: timeline.Rewind},
		{key: "i", label: caption.LoopFrom.Label, do: func() { timeline.LoopFrom(timeline.Seconds()) }},
		{key: "o", label: caption.LoopTo.Label, do: func() { timeline.LoopTo(timeline.Seconds()) }},
		{key: "g", label: caption.Follow.Help, do: w.picture.ToggleFollow},
		{key: "m", label: study.AddNoteLabel, do: l.AddNote},
		{key: "escape", label: "Put the instrument away", do: func() { l.Bench.PutAway() }},
		{key: "pagedown", label: caption.NextBookmark.Label, do: func() { l.StepBookmark(1) }},
		{key: "pageup", label: caption.PreviousBookmark.Label, do: func() { l.StepBookmark(-1) }},
	}
}

// keyNames are for those keys whose capital would not do.
var keyNames = map[string]string{
	" ": "Space", ".": "Full stop", ",": "Comma", "pagedown": "Page Down", "pageup": "Page Up", "escape": "Escape",
}

// typeKey takes a key that no control has used.
func (w *workbench) typeKey(event dom.Event) {
	if _, isAsking := panels.OpenDialog(); isAsking || w.game != nil {
		return
	}
	key := strings.ToLower(event.Key())
	if key == "f2" {
		event.Take()
		w.panes.swapFocus()
		return
	}

	// A lecturer's clicker must work whichever button was pressed last.
	isClicker := strings.HasPrefix(key, "page") && w.panes.open == w.panes.alone && !w.dock.Root.HasFocus() &&
		!event.Target().Call("matches", "input, select").Bool()
	shortcuts := w.shortcuts()
	i := slices.IndexFunc(shortcuts, func(s shortcut) bool { return s.key == key })
	if i >= 0 && (w.picture.Root.HasFocus() || isClicker) {
		event.Take()
		shortcuts[i].do()
	}
}

func (w *workbench) showKeys() {
	row := func(input, effect string) dom.Element {
		return dom.New("div", dom.New("dt", input), dom.New("dd", effect))
	}
	anywhere := dom.New("dl.key-list",
		row("Tab", "The next control; with Shift, the one before"),
		row("F2", "From the lesson to the experiment, and back"))
	pointing := dom.New("dl.key-list",
		row("Click or tap", "Select an object, or pick an event"),
		row("Drag, or the arrows", "Look round, or move the diagram. In the Edit view, Shift or two fingers pan."),
		row("Wheel, pinch, + and −", "Zoom"))

	inPicture := dom.New("dl.key-list")
	for _, s := range w.shortcuts() {
		name, isNamed := keyNames[s.key]
		if !isNamed {
			name = strings.ToUpper(s.key)
		}
		inPicture.Add(row(name, s.label))
	}

	panels.NewDialog(keysTitle, "Close", anywhere,
		dom.New("h3", "In the picture and the diagram"), pointing,
		dom.New("h3", "While the picture has the keyboard"), inPicture).Open()
}
