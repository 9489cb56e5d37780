package main

import (
	"errors"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"slowlight/editor"
	"slowlight/editor/levelmenu"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/export"
	"slowlight/runtime/play"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/play/window"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play a level in a window of its own",
		Long: "Plays a level. Click to look around with the mouse, move with W, A, S and D, " +
			"and press H for every key.\n" +
			"A lab or puzzle asks who you are, and a lab then opens with its questions.\n" +
			"With a course file, or nothing, it shows a menu.",
		Example: "  slowlight play village\n" +
			"  slowlight play terrell --set beta=0.95",
		Args:        takes(0, 1),
		Annotations: windowed,
	}
	set := setFlag(cmd)
	size := sizeFlag(cmd)
	screen := screenFlag(cmd)
	who := studentFlags(cmd)
	course := cmd.Flags().String(courseFlag, "", "the course `FILE` whose next level follows a win")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := optionalArgument(args)
		if name == "" && class.IsCourse(export.CourseName) {
			name = export.CourseName
		}
		if name == "" || class.IsCourse(name) {
			return levelmenu.Run(name)
		}

		plan, w, err := set.start(name)
		if err != nil {
			return err
		}
		rooms, err := campaignOf(*course)
		if err != nil {
			return err
		}
		p := &player{who: who, course: *course, store: who.store()}
		return p.play(plan, w, window.Options{
			Size:      size.Point,
			ExactSize: cmd.Flags().Changed("size"),
			Screen:    screenOf(cmd, screen, plan.Level),
			Comfort:   settings.Load().Comfort,
			Setting:   play.Setting{Store: p.store, Campaign: rooms, Name: name},
			OpenRoom:  p.openRoom,
		})
	}
	return cmd
}

const courseFlag = "course"

// campaignOf is the levels of a course file or, with "", the built-in rooms.
func campaignOf(coursePath string) (campaign.Campaign, error) {
	if coursePath == "" {
		return campaign.Builtin(), nil
	}
	course, err := class.ReadCourse(coursePath)
	if err != nil {
		return nil, err
	}
	var rooms campaign.Campaign
	for _, name := range course.Levels {
		source, _, err := levels.Open(name)
		if err != nil {
			return nil, err
		}
		rooms = append(rooms, campaign.RoomOf(name, source))
	}
	return rooms, nil
}

// A player takes a student from one level to the next, and keeps their best run of each.
type player struct {
	who    *studentOptions
	course string // its file, or ""
	store  settings.Store

	// These are of the present level.
	args []string // of a command that would play it, or nil for this program's own
	// session reads the student's work only when it is asked to, which a level that is only looked at never does.
	session func() (*class.Session, error)
	played  *class.Session // which has had a verdict, or nil
}

// errSignIn says that a level cannot be played until the student has said who they are.
var errSignIn = errors.New("the student must sign in")

// play takes the lab window for a level that needs panels, and otherwise the plain one, which is faster.
func (p *player) play(plan world.Plan, w *world.World, options window.Options) error {
	level, err := p.prepare(plan, w)
	if err == nil {
		err = window.Play(level, options)
	}
	if err == nil {
		return p.saveAgain()
	}
	if !errors.Is(err, window.ErrOpenLab) && !errors.Is(err, errSignIn) {
		return err
	}

	session, openErr := p.session()
	switch {
	case openErr != nil:
		return openErr
	case errors.Is(err, errSignIn):
		return signInAndStartAgain(session, p.args)
	}
	return editor.Lab(session)
}

// saveAgain gives a save that failed in the game one more try, so that it is not lost from sight.
func (p *player) saveAgain() error {
	if p.played == nil {
		return nil
	}
	return p.played.Save()
}

// prepare gives a marked level as the student has changed it. The error is window.ErrOpenLab or errSignIn if another
// window must come first.
func (p *player) prepare(plan world.Plan, w *world.World) (window.Level, error) {
	original := plan
	p.played = nil
	p.session = sync.OnceValues(func() (*class.Session, error) { return p.who.openSession(original, p.store) })
	if plan.Level.NeedsPanels() {
		return window.Level{}, window.ErrOpenLab
	}

	if class.NeedsName(plan.Level) {
		session, err := p.session()
		if err != nil {
			return window.Level{}, err
		}
		if p.who.mustBeAsked(session) {
			return window.Level{}, errSignIn
		}
		plan, _, err = session.StudentCopy(session.HandIn)
		if err != nil {
			return window.Level{}, window.ErrOpenLab // which lists what the student's changes have broken
		}
		w, _ = plan.Start()
	}

	judged := func(run pilot.Recording, verdict objects.Verdict) error {
		session, err := p.session()
		if err != nil {
			return err
		}
		p.played = session
		return session.Played(plan, run, verdict)
	}
	return window.Level{Plan: plan, World: w, Judged: judged}, nil
}

// openRoom goes on to another level as the same student, but with none of the last one's settings, nor its hand-in.
func (p *player) openRoom(room campaign.Room) (window.Level, error) {
	if err := p.saveAgain(); err != nil {
		return window.Level{}, err
	}
	if session, err := p.session(); err == nil && class.NeedsName(session.Plan.Level) {
		p.who.student = session.Owner()
	}
	p.who.handIn = ""
	trial := "--trial=" + strconv.FormatBool(p.who.trial)
	p.args = []string{"play", "--" + courseFlag + "=" + p.course, trial, "--", room.Name}

	plan, w, err := parameterValues{}.start(room.Name)
	if err != nil {
		return window.Level{}, err
	}
	return p.prepare(plan, w)
}
