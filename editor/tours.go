package editor

import (
	"slices"

	"slowlight/editor/actions"
	"slowlight/objects"
	"slowlight/objects/lesson"
)

// A guide is a tour that builds a level from the empty template.
type guide struct {
	id string
	// label offers it, and title heads its steps.
	label, title string
	// leads makes it stand out on the start screen.
	leads bool
	steps func(tourWriter) []tourStep
}

var guides = []guide{
	{id: "lab", label: "Build a lab, step by step", title: "A lab", leads: true, steps: labSteps},
	{id: "puzzle", label: "Build a puzzle, step by step", title: "A puzzle", leads: true, steps: puzzleSteps},
	{id: "first", label: "Guided first level", title: "Your first level", steps: firstLevelSteps},
}

func (a *author) tourActions() []*actions.Action {
	e := a.editor
	list := []*actions.Action{actions.Separator}
	for _, g := range guides {
		begin := func() { e.tour.begin(g.title, g.steps(tourWriter{Editor: e})) }
		list = append(list, &actions.Action{
			ID: childID(helpTour, g.id), Label: g.label, Do: func() { a.files.open(startTemplate, begin) },
		})
	}
	return list
}

func labSteps(w tourWriter) []tourStep {
	measured := w.actions.Find(viewMeasured)
	isTrain := func(o objects.Object) bool { return !o.Base().Velocity.IsZero() }
	hasParam := func(matches func(objects.Param) bool) func() bool {
		return func() bool { return slices.ContainsFunc(w.doc.Level().Params, matches) }
	}
	asks := func(stage string, isWhole func(lesson.Question) bool) func() bool {
		return func() bool {
			return slices.ContainsFunc(w.doc.Level().Questions, func(q lesson.Question) bool {
				return q.Stage == stage && isWhole(q)
			})
		}
	}

	return []tourStep{
		{
			text: "In this lab a train passes a platform. On the left, click Assembly, and Platform with clocks. " +
				"Then click the far ground.",
			done: w.has(is[*objects.Clock]),
		},
		{
			text: "Now click Train with clocks, and the ground in front of the platform. Light goes at 10 m/s " +
				"here, and the train at 0.6 of that.",
			done: w.has(isTrain),
		},
		{
			text: "Let students choose its speed. Click train in the list. On the right, click the button " +
				"at the end of Velocity, and Make x a slider.",
			done: hasParam(func(p objects.Param) bool { return p.Open }),
			show: w.showField(isTrain, "velocity"),
		},
		{
			text: "Drag the new slider, below the view. The faster the train, the shorter it is, and the more " +
				"its clocks disagree.",
			done: hasParam(func(p objects.Param) bool { return p.Value != p.Default }),
		},
		{
			text: "So that answers cannot be copied, click the button at the end of the train's Size, " +
				"and Make x differ by student.",
			done: hasParam(func(p objects.Param) bool { return p.Personal }),
			show: w.showField(isTrain, "size"),
		},
		{
			text: "Click " + measured.Label + ", at the top, for one instant of the player's frame. " +
				"Space lets time run, and K goes back to the start.",
			done: measured.IsChecked,
		},
		{
			text: "Click Lesson, at the top. Beside Instructions, write what students are to do, and press Tab. " +
				"Their page shows beside yours.",
			done: func() bool { return w.doc.Level().Instructions != "" },
		},
		{
			text: "Click Add a prediction. Ask whether the train's clocks run fast or slow, give those two " +
				"choices, and tick the one that is right: slow.",
			done: asks(lesson.Predict, func(q lesson.Question) bool { return len(q.RightChoices()) > 0 }),
		},
		{
			text: "Click Add a measurement, and ask how long the moving wagon is. As its Answer, type " +
				"length / gamma(beta), and press Enter.",
			done: asks(lesson.Measure, func(q lesson.Question) bool { return q.Answer != "" }),
		},
		{
			text: "Each student is marked for their own length, at the speed that they chose. Try the questions " +
				"under What students get, and then click Done.",
		},
		w.saveStep(),
		w.exportStep("lab"),
	}
}

func puzzleSteps(w tourWriter) []tourStep {
	isWire := func(matches func(*objects.Wire) bool) func(objects.Object) bool {
		return func(o objects.Object) bool {
			wire, ok := o.(*objects.Wire)
			return ok && matches(wire)
		}
	}
	wins := isWire(func(wire *objects.Wire) bool { return wire.Input == objects.Win.String() })
	fails := isWire(func(wire *objects.Wire) bool { return wire.Input == objects.Fail.String() })
	opens := isWire(func(wire *objects.Wire) bool { return wire.Input == "" })
	isFuse := is[*objects.Fuse]

	return []tourStep{
		{
			text: "In this puzzle the player must get out of a room before a bomb goes off. On the left, click " +
				"Puzzle, and Room. Then drag on the ground from corner to corner.",
			done: w.has(func(o objects.Object) bool { return o.Base().Group != "" }),
		},
		{
			text: "Click Door, and then the nearest wall. It cuts its own opening.",
			done: w.has(is[*objects.Door]),
		},
		{
			text: "Click Button, and the floor of the room. It comes wired to the door, and its signal " +
				"takes as long as light does to get there.",
			done: w.has(opens),
		},
		{
			text: "Click Start, and the middle of the floor. The player begins there.",
			done: w.changes(is[*objects.Player], func(o objects.Object) any { return o.Base().Position }),
		},
		{
			text: "Click Finish, and the ground outside the door. The player wins by walking through it.",
			done: w.has(wins),
		},
		{
			text: "Click Fuse, and a corner of the floor. The player fails if its blast reaches them first.",
			done: w.has(isFuse),
		},
		{
			text: "Its fields are on the right. Give the player more time: set Burns for to 30, " +
				"and press Enter.",
			done: w.changes(isFuse, func(o objects.Object) any { return o.(*objects.Fuse).Delay }),
			show: w.showField(isFuse, "delay"),
		},
		{
			text: "Its Outcome is Fail. In the Message below that, write what the player is to be told.",
			done: w.changes(fails, func(o objects.Object) any { return o.(*objects.Wire).Message }),
			show: w.showField(isFuse, "message"),
		},
		{
			text: "Click Hint, on the left, and write one. Players get it only if they ask.",
			done: func() bool { return len(w.doc.Level().Hints) > 0 },
		},
		{
			text: "Click " + w.actions.Find(playStart).Label + ". Walk with W, A, S, D and the mouse, press the " +
				"button with E, and reach the finish.",
			done: w.Playing,
		},
		{
			text: "When you have won, " + w.stopKeys() + " brings you back. Keep the run, and you will be told " +
				"if an edit breaks it.",
			done: func() bool { return w.doc.Level().Runs.Solution != "" },
		},
		{
			text: "To bring in relativity, click the bomb, open Students on the right, and tick Can be carried. " +
				"A fuse that is carried fast burns slowly.",
			done: w.has(func(o objects.Object) bool { return o.Base().Carry }),
			show: w.showField(func(o objects.Object) bool { return o.Base().Shape == "bomb" }, "carry"),
		},
		w.saveStep(),
		w.exportStep("puzzle"),
	}
}

func firstLevelSteps(w tourWriter) []tourStep {
	seen, diagram := w.actions.Find(viewSeen), w.actions.Find(windowDiagram)
	return []tourStep{
		{
			text: "Here light goes at 10 m/s. On the left, under Physics, click Sender. Then click the ground " +
				"on the left.",
			done: w.has(is[*objects.Sender]),
		},
		{
			text: "It is sending balls already. Now place a Receiver on the right: the sender aims at it.",
			done: w.has(is[*objects.Receiver]),
		},
		{
			text: "Click the sender. In the panel on the right, set its Launch speed to 0.8c, and press Enter.",
			done: w.has(isFastSender),
			show: w.showField(is[*objects.Sender], "speed"),
		},
		{
			text: "The balls are contracted. Press Space, or the triangle below the view, to let time run.",
			done: w.lab.Timeline.Running,
		},
		{
			text: "This view has no light delay. Click " + seen.Label + ", at the top, for what the player sees.",
			done: seen.IsChecked,
		},
		{
			text: "The balls look round again, and change colour as they pass. " +
				"Click " + diagram.Label + " to see their worldlines.",
			done: diagram.IsChecked,
		},
		{
			text: "The list above the diagram changes its frame. When you have tried it, " +
				"click " + w.actions.Find(playStart).Label + ", and walk with W, A, S, D and the mouse.",
			done: w.Playing,
		},
		{
			text: "Run towards the balls, and away. " + w.stopKeys() + " brings you back to editing.",
			done: func() bool { return !w.Playing() },
		},
		w.saveStep(),
		{text: "That is all it takes. Right-click any object for more. Help has tours for a lab and a puzzle."},
	}
}

func is[T objects.Object](object objects.Object) bool {
	_, ok := object.(T)
	return ok
}

func isFastSender(object objects.Object) bool {
	const fast = 0.75 // a little short of the speed that the tour asks for
	sender, ok := object.(*objects.Sender)
	return ok && sender.SpeedRest > fast
}
