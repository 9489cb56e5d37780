package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/world"
)

// A student has the editor as a lab window: the lesson in place of the side panels, until they press Modify.
type student struct {
	*Editor
	desk      *class.Session
	lesson    *panels.Lesson
	modifying bool
	opening   bool
}

// Lab shows the work at a desk, until the window is closed. It must be called on the main thread.
func Lab(desk *class.Session) error {
	if err := raster.CheckDisplay(); err != nil {
		return err
	}
	plan, refused, _ := desk.Copy(desk.HandIn) // the window lists its problems
	e := start(studentCopy(desk, plan), desk)
	e.student.open()
	if refused != nil {
		e.Fail(fmt.Errorf("the hand-in changes what is locked, and those changes are left out: %s", strings.Join(refused, "; ")))
	}
	return e.run()
}

func studentCopy(desk *class.Session, plan world.Plan) *document.Document {
	path := ""
	if plan.Assets.Folder() != "" { // only so that its pictures are found
		path = plan.Source.Name
	}
	doc := document.New(plan.Source, path)
	doc.Locks = desk.Locks
	doc.SetAll(plan.Settings)
	return doc
}

func newStudent(e *Editor, desk *class.Session) *student {
	s := &student{Editor: e, desk: desk, lesson: panels.NewLesson(&e.Host, desk)}
	s.lesson.Plan, s.lesson.Signed = func() world.Plan { return e.doc.Plan() }, func() { e.doc.SetAll(desk.Set) }
	e.dock.Slides = desk.Locks.Slides
	e.palette.limit(desk.Locks.Box())
	return s
}

func (s *student) open() {
	s.opening = true
	s.modify(false)
	if len(s.doc.Level().Bookmarks) > 0 {
		s.stepBookmark(1)
	}
	if s.opening = false; s.desk.Reviewing() && s.desk.Run != "" {
		s.class.watch(s.desk.Run)
		s.class.toVerdict = true
	}
}

// edited puts the document into the hand-in, and gives the parameters that have sliders.
func (s *student) edited() []objects.Param {
	s.desk.Changes, s.desk.Set = s.desk.Locks.Diff(s.doc.Source()), levels.Settings{}
	params := slices.Clone(s.doc.Level().Params)
	for _, p := range params {
		s.desk.Set[p.Name] = p.Value
	}
	s.desk.Set, _ = s.desk.Locks.Settings(s.desk.Student, s.desk.Set)
	s.lesson.Sync()
	return slices.DeleteFunc(params, func(p objects.Param) bool { return !s.desk.Locks.Slides(&p) })
}

// reveal tells whether results may show now. If a prediction is still open it asks, and may call again later.
func (s *student) reveal(again func()) bool {
	switch {
	case s == nil || s.opening || s.desk.Started || s.desk.Reviewing():
		return true
	case s.lesson.Unpredicted() && !s.desk.Waiting():
		if !s.Asking() {
			s.Ask("Predict first?", widget.NewLabel("A prediction earns its mark only if it is made before the first run."),
				panels.Answer{Text: "Run anyway", Do: func() { s.lesson.Start(); again() }})
		}
		return false
	}
	s.lesson.Start()
	return s.desk.Started
}

func (s *student) modify(on bool) {
	s.modifying = on
	s.showSides(true)
	s.viewport.setMode(map[bool]viewMode{true: editView, false: seenView}[on])
	if s.inspector.forget(); on {
		s.timeline.Seek(0)
		s.viewport.followed = ""
	}
	s.sync()
}

// editing tells whether the level may be edited now.
func (e *Editor) editing() bool { return e.student == nil || e.student.modifying }

func (s *student) fileActions() []*action {
	works := func() bool { return !s.desk.Reviewing() }
	return []*action{
		{name: "Modify", shortcut: control(fyne.KeyE, 0), do: func() { s.modify(!s.modifying) }, checked: func() bool { return s.modifying }},
		{name: "Hand in…", shortcut: control(fyne.KeyS, 0), do: s.lesson.SaveHandIn, needs: works},
		{name: "Notebook", do: s.lesson.ShowNotes},
		{name: "Add a row to the notebook", keys: keys{fyne.KeyM}, do: s.note},
		{name: "Watch the kept run", do: func() { s.class.watch(s.desk.Run) }, needs: func() bool { return s.desk.Run != "" }, checked: func() bool { return s.simulator.replay != "" }},
		{},
		{name: "Put the level back as it was handed out", do: s.edit(s.reset)},
		{name: "Save a copy of the level…", do: func() {
			s.ChooseName("Save a copy of the level", "level copy", levelEndings, func(path string) {
				if err := s.doc.Trial().SaveAs(path); err != nil {
					s.Fail(err)
				}
			})
		}},
	}
}

func (s *student) reset() error {
	set, _ := s.desk.Locks.Settings(s.desk.Student, nil)
	s.doc.SetAll(set)
	s.doc.Become("Put the level back", s.desk.Plan.Source)
	return nil
}

func (s *student) note() {
	readings, frame := s.dock.Readings()
	if readings == nil {
		readings, frame = s.viewport.readings(s.viewport.views()[0])
	}
	if readings == nil {
		s.Report(errors.New("first click an event in the diagram or the table, or an object in the Seen or Measured view"))
		return
	}
	set := levels.Settings{}
	for _, p := range s.doc.Level().Params {
		set[p.Name] = p.Value
	}
	for _, r := range readings {
		s.desk.Notes = append(s.desk.Notes, class.Note{Set: set, What: r.Of + ": " + r.What, Frame: frame, Value: objects.Tidy(r.Value), Unit: r.Unit})
	}
	s.lesson.Sync()
	s.Say("Added to the notebook: " + readings[0].Of)
}
