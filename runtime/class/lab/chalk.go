package lab

import (
	"reflect"
	"slices"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/chalk"
	"slowlight/runtime/picture/scene"
)

// A Layer is one sort of chalk that the user may show or hide.
type Layer uint8

// The layers.
const (
	Trails Layer = iota
	Marks
	Fronts
	Fields // as arrows
	FieldLines
)

// Layers lists them all.
var Layers = []Layer{Trails, Marks, Fronts, Fields, FieldLines}

var layerButtons = []caption.Button{
	Trails: {
		ID: "trails", Icon: "M2 18l5-12 5 12 5-12 4 9.500M21 15.500v.100",
		Caption: caption.Caption{
			Label: "Trails",
			Help:  "Draw the paths of light and of moving things, in each view's frame",
		},
	},
	Marks: {
		ID: "marks", Icon: "M3 12l7 7M10 12l-7 7M14 5l7 7M21 5l-7 7",
		Caption: caption.Caption{
			Label: "Marks",
			Help:  "Mark where events happened, and say when, in each view's frame",
		},
	},
	Fronts: {
		ID: "fronts", Icon: "M5 12h.100M8 7.500a6 6 0 0 1 0 9M12 5a10 10 0 0 1 0 14M16.500 3a14 14 0 0 1 0 18",
		Caption: caption.Caption{Label: "Fronts", Help: "Draw each flash of light as a spreading wavefront"},
	},
	Fields: {
		ID: "fields",
		Icon: "M5 20V6M2.500 8.500L5 6l2.500 2.500" +
			"M12 20V10M9.500 12.500L12 10l2.500 2.500M19 20v-6M16.500 16.500L19 14l2.500 2.500",
		Caption: caption.Caption{
			Label: "Fields",
			Help:  "Draw the electric field in amber and the magnetic in blue, as each view's frame measures them",
		},
	},
	FieldLines: {
		ID: "field-lines",
		Icon: "M12 12h.100M12 8V2M12 16v6M8 12H3M16 12h5" +
			"M9.500 8.500L6 3M14.500 8.500L18 3M9.500 15.500L6 21M14.500 15.500L18 21",
		Caption: caption.Caption{
			Label: "Lines",
			Help:  "Draw the electric field's lines, as each view's frame measures it",
		},
	},
}

// Button is the one that shows or hides the layer.
func (layer Layer) Button() caption.Button { return layerButtons[layer] }

// chalking is what is drawn over the picture.
type chalking struct {
	ofBookmark lesson.Chalk
	// chosen has the layers that the user has shown or hidden. The others show if the level asks for them.
	chosen map[Layer]bool

	// slate and subject were looked up last, for this chalk and this run.
	chalk   lesson.Chalk
	run     *labrun.Run
	slate   *chalk.Slate
	subject []*sim.Body
}

// askedChalk is what the level and the last bookmark ask for.
func (l *Lab) askedChalk() lesson.Chalk { return l.doc.Level().Chalk.With(l.chalking.ofBookmark) }

// Offers tells whether a layer's button is shown. Those of a field need a run that has one to draw in that way.
func (l *Lab) Offers(layer Layer) bool {
	switch layer {
	case Fields:
		return l.run != nil && l.run.Field != nil
	case FieldLines:
		return l.run != nil && chalk.HasFieldLines(l.run.World)
	}
	return true
}

// Shows tells whether a layer is drawn.
func (l *Lab) Shows(layer Layer) bool {
	if !l.Offers(layer) {
		return false
	}
	if shown, isChosen := l.chalking.chosen[layer]; isChosen {
		return shown
	}
	asked := l.askedChalk()
	switch layer {
	case Trails:
		return len(asked.Trails) > 0
	case Marks:
		return len(asked.Marks) > 0
	case Fields:
		style := chalk.FieldStyle(l.run.World, asked)
		return style != lesson.NoFields && style != lesson.FieldLines
	case FieldLines:
		return chalk.FieldStyle(l.run.World, asked) == lesson.FieldLines
	}
	return asked.Fronts != lesson.NoFronts
}

// Toggle shows or hides a layer, if the gate allows it. That lasts until the next bookmark.
func (l *Lab) Toggle(layer Layer) {
	shown := !l.Shows(layer)
	if shown && !l.Reveal(func() { l.Toggle(layer) }) {
		return
	}
	if l.chalking.chosen == nil {
		l.chalking.chosen = map[Layer]bool{}
	}
	if layer == Fields || layer == FieldLines { // a field is drawn in one way at a time
		l.chalking.chosen[Fields], l.chalking.chosen[FieldLines] = false, false
	}
	l.chalking.chosen[layer] = shown
	l.viewChanged()
	if shown && layer == Fronts && l.run != nil && (len(l.run.Flashes) == 0 || l.run.Hole != nil) {
		l.Front.Say("Fronts are drawn for flashes in flat spacetime, and this level has none.")
	}
}

// shownChalk is what is drawn. Of a layer for which the level asks nothing, that is all that there is to see. What a
// student has added is drawn too.
func (l *Lab) shownChalk() lesson.Chalk {
	shown := l.askedChalk()

	switch {
	case !l.Shows(Trails):
		shown.Trails = nil
	case len(shown.Trails) == 0:
		shown.Trails = l.run.Travellers
	default:
		shown.Trails = slices.Concat(shown.Trails, l.addedIDs())
	}

	marked := l.addedIDs()
	if len(shown.Marks) == 0 {
		marked = l.run.Eventful
	}
	for _, id := range marked {
		shown.Marks = append(shown.Marks, lesson.Mark{Of: id, Event: lesson.AnyEvent})
	}
	if !l.Shows(Marks) {
		shown.Marks = nil
	}

	switch {
	case !l.Shows(Fronts):
		shown.Fronts = lesson.NoFronts
	case shown.Fronts == lesson.NoFronts:
		shown.Fronts = lesson.FacingFronts
	}

	switch {
	case l.Shows(FieldLines):
		shown.Fields = lesson.FieldLines
	case !l.Shows(Fields):
		shown.Fields = lesson.NoFields
	case shown.Fields != lesson.ElectricField && shown.Fields != lesson.MagneticField:
		shown.Fields = lesson.BothFields
	}
	return shown
}

// addedIDs are those of the objects that a student has added to the level.
func (l *Lab) addedIDs() []string {
	if l.Lesson == nil {
		return nil
	}
	var ids []string
	handedOut := l.Lesson.Session.Plan.Source.Len(levels.Path{"objects"})
	for _, object := range slices.Backward(l.run.Level.Objects) {
		if object.Base().Entry < handedOut || len(ids) == labrun.MostChalked {
			break
		}
		ids = append(ids, object.Base().ID)
	}
	return ids
}

// lookUpChalk brings the slate and the subject up to date. It costs little if nothing has changed.
func (l *Lab) lookUpChalk() *chalking {
	// Each body of a subject costs eight points in each view.
	const mostOfSubject = 32

	c, shown := &l.chalking, l.shownChalk()
	if c.run == l.run && reflect.DeepEqual(c.chalk, shown) {
		return c
	}
	c.run, c.chalk = l.run, shown
	c.slate = chalk.NewSlate(l.run.World, shown)

	c.subject = nil
	named := chalk.Bodies(l.run.World, shown.Subject)
	for i, ref := range named {
		if i%(len(named)/mostOfSubject+1) == 0 || i == len(named)-1 {
			c.subject = append(c.subject, l.run.Body(ref))
		}
	}
	return c
}

// Subject lists the bodies that are kept in view, of the Run, of which there must be one.
func (l *Lab) Subject() []*sim.Body { return slices.Clone(l.lookUpChalk().subject) }

// Slate is what is chalked over the Run, of which there must be one.
func (l *Lab) Slate() *chalk.Slate { return l.lookUpChalk().slate }

// Boards has one for each of some views of the Run at the timeline's time.
func (l *Lab) Boards(views []scene.View) []bench.Board {
	boards := make([]bench.Board, len(views))
	for i, view := range views {
		board := chalk.BoardOf(l.run.World, view)
		boards[i] = bench.Board{Board: board, FrameName: l.frameNameOf(board)}
	}
	return boards
}

func (l *Lab) frameNameOf(board *chalk.Board) string {
	if board.Delayed() && !board.Frame.S.IsZero() {
		return l.run.ShownName(l.run.Body(board.Self).ID) + "'s"
	}
	velocity, name := l.measuringFrame(l.run, board.Observer.Event.T)
	isChosen := !board.Delayed() && velocity == board.Frame
	if board.Frame.S.IsZero() && (!isChosen || l.mode == EditView) {
		return labrun.WorldFrameName
	}
	return name
}

// LeaveOutSparks keeps a flash that has a front from also being drawn as sparks, in some views of the Run.
func (l *Lab) LeaveOutSparks(views []scene.View) {
	for i := range views {
		views[i].NoFlashSparks = l.Slate().HasFronts() && !views[i].Screen.Merged()
	}
}
