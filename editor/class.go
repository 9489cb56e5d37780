package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/pilot"
)

// teacher is what an instructor does beyond building: recorded runs, exports and marks.
type teacher struct {
	*Editor
	last      string // the last run that had a verdict, packed
	verdict   objects.Verdict
	unoffered bool
	toVerdict bool // go to the moment of the watched run's verdict, once that is known

	checker         panels.Worker
	ofLesson, ofRun levels.Problems
}

func (c *teacher) actions() []*action {
	if c.student != nil {
		return nil
	}
	watch := func(name string) *action {
		run := func() string { run, _ := class.NamedRun(c.doc.Level(), name); return run }
		return &action{name: "Watch the " + name + " run", do: func() { c.watch(run()) }, needs: func() bool { return run() != "" },
			checked: func() bool { return run() != "" && c.simulator.replay == run() }}
	}
	return []*action{
		{name: "Write the lesson", do: func() { c.doc.Select(); c.inspector.reveal(levels.Path{"instructions"}) }},
		{name: "Add a bookmark…", do: func() {
			c.AskText("Add a bookmark", "It keeps the moment, the view, the frame and the sliders. Page Down steps through them.", "", c.addBookmark)
		}},
		{name: "Try it as a student", do: func() { c.withFile(func(name string) { c.Report(panels.Launch("play", "--", name)) }) }},
		{},
		{name: "Keep the last run", do: c.edit(c.keep), needs: func() bool { return c.last != "" }},
		watch("solution"), watch("naive"),
		{},
		{name: "Mark a folder of hand-ins…", do: func() {
			c.withFile(func(name string) {
				c.ChooseFolder("The folder of hand-ins", func(folder string) { c.grade(name, folder) })
			})
		}},
		{name: "Open a hand-in…", do: func() {
			c.withFile(func(name string) {
				c.ChooseFile("Open a hand-in", levelEndings, func(path string) { c.review(name, path) })
			})
		}},
	}
}

func (c *teacher) forget() {
	c.last, c.unoffered, c.ofLesson, c.ofRun, c.simulator.replay = "", false, nil, nil, ""
}

// withFile gives the name by which another process can open the level, once that is saved.
func (c *teacher) withFile(do func(name string)) {
	if c.stop(); c.doc.Modified() {
		c.files.save(func() { do(c.doc.Path()) })
	} else {
		do(cmp.Or(c.doc.Path(), c.doc.Source().Name))
	}
}

// check looks, off the UI thread, for runs and answers that an edit has broken.
func (c *teacher) check() {
	plan := c.doc.Plan()
	if c.student != nil || c.doc.Problems() != nil || (plan.Level.Runs == objects.Runs{} && plan.Level.Questions == nil) {
		c.ofLesson = nil
		return
	}
	c.checker.DoLong(func(ctx context.Context) func() {
		problems := class.Check(ctx, plan)
		return func() {
			if plan.Source == c.doc.Source() {
				c.ofLesson = problems
				c.showProblems()
			}
		}
	})
}

func (c *teacher) showProblems() {
	c.problems.show(slices.Concat(c.doc.Problems(), c.ofRun, c.ofLesson))
}

func (c *teacher) judged(run pilot.Recording, verdict objects.Verdict) {
	if s := c.student; s != nil {
		c.Report(s.desk.Played(c.doc.Plan(), run, verdict))
		s.lesson.Sync()
		return
	}
	if verdict == objects.Win || !c.unoffered || c.verdict != objects.Win {
		c.last, c.verdict, c.unoffered = run.Pack(c.doc.Level().C), verdict, true
	}
}

func (c *teacher) runName() string {
	return map[objects.Verdict]string{objects.Win: "solution", objects.Fail: "naive"}[c.verdict]
}

// offerRun follows playing. It asks only while the level has no such run, or a broken one.
func (c *teacher) offerRun() {
	had, _ := class.NamedRun(c.doc.Level(), c.runName())
	if offer := c.unoffered; offer && had != "" && c.ofLesson == nil {
		c.Say("Class > Keep the last run makes it the level's " + c.runName() + " run.")
	} else if offer {
		c.Ask("Keep this run?", widget.NewLabel(fmt.Sprintf("It %ss. If you keep it as the %s run, you are told when an edit breaks it.", c.verdict, c.runName())),
			panels.Answer{Text: "Keep it", Do: c.edit(c.keep)})
	}
	c.unoffered = false
}

func (c *teacher) keep() error {
	return c.doc.Edit("Keep the "+c.runName()+" run", func(d *levels.Draft) { d.Set(levels.Path{"runs", c.runName()}, levels.Quote(c.last)) })
}

// watch has the player follow a run, or stop following it.
func (c *teacher) watch(run string) {
	if c.simulator.replay == run {
		run = ""
	}
	c.simulator.replay = run
	c.viewport.setMode(seenView)
	c.simulator.run(c.doc.Plan())
	c.timeline.Show(0, run != "" && c.student == nil)
}

func (c *teacher) simulated(r *run) {
	if goal := r.Goal(); c.toVerdict && r.replay != "" && goal != nil && goal.Changes != nil {
		c.toVerdict = false
		// The last thing that the player did which could have caused it.
		c.timeline.Seek(r.Seconds(r.Body(objects.PlayerRef).Path.Seen(goal.Changes[0].At).Event.T))
	}
}

func (c *teacher) export() {
	c.stop()
	if c.settle(); c.doc.Problems() != nil {
		c.Fail(errors.New("the level has problems, which are listed below the view: mend those first"))
		return
	}
	answers := widget.NewCheck("Keep the answers and the recorded runs in it", nil)
	about := widget.NewLabel("This makes a folder that plays by a double click, with nothing installed.\nKeep this level's own file: marking needs it.")
	c.Ask("Export for students", container.NewVBox(about, answers), panels.Answer{Text: "Choose where…", Do: func() {
		c.ChooseFolder("Where to make the folder", func(parent string) {
			plan, err := c.doc.Plan().With(nil)
			name := filepath.Join(parent, settings.FileName(plan.Level.Title))
			export := class.Export{Folder: name, Answers: answers.Checked}
			for n := 2; first(os.Lstat(export.Folder)) != nil; n++ {
				export.Folder = fmt.Sprint(name, "-", n)
			}
			var lacking []string
			c.Patiently("Exporting", func(context.Context) error {
				if err == nil {
					lacking, err = export.Level(plan)
				}
				return err
			}, func() {
				c.Tell("Exported", "Give your students the folder "+export.Folder+".\n\n"+class.Lack(lacking))
			})
		})
	}})
}

func first[A, B any](a A, _ B) A { return a }

func (c *teacher) grade(name, folder string) {
	var marked *class.Class
	plan, err := c.doc.Plan().With(nil)
	c.Patiently("Marking", func(ctx context.Context) error {
		if err != nil {
			return err
		}
		master, err := class.NewMaster(plan)
		if err == nil {
			marked, err = master.Grade(ctx, folder)
		}
		return err
	}, func() {
		tables := marked.Tables()
		papers := panels.TableView(tables[0], func(row int) { c.review(name, filepath.Join(folder, marked.Papers[row].File)) })
		tabs := container.NewAppTabs(
			container.NewTabItem("Marks", container.NewBorder(widget.NewLabel("Click a row to open that hand-in."), container.NewHBox(c.SaveButton("marks", tables[0])), nil, nil, papers)),
			container.NewTabItem("The class", container.NewBorder(nil, container.NewHBox(c.SaveButton("summary", tables[1])), nil, nil, panels.TableView(tables[1], nil))))
		c.Open(dialog.NewCustom(fmt.Sprintf("%d hand-ins", len(marked.Papers)), "Close", tabs, c.Window), 1200, 620)
	})
}

func (c *teacher) review(name, handIn string) {
	c.Report(panels.Launch("edit", "--hand-in", handIn, "--", name))
}
