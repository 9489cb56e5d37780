// Package play is the game loop: it turns the player's input into a run of a world, and that into frames with a HUD.
// It knows no toolkit.
//
// Start with Game. A host (package window, the editor's glview, or a page's canvas) gathers input with package input,
// and in each frame calls Step and then Frame. Package pilot moves the player; package pacer carries exposure and
// smoothing from frame to frame; package annotate draws the parts of the HUD that the editor shows too. Menus and
// results are cards (card.go), which show the progress of package campaign and the side view of package recap.
package play

import (
	"context"
	"slices"

	"slowlight/objects"
	"slowlight/objects/prose"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/pacer"
	"slowlight/runtime/play/sound"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Game is a level being played. It belongs to the goroutine that draws it.
type Game struct {
	// Hint is the host's own line of help.
	Hint string
	// Scale is the screen's pixels for each ordinary one.
	Scale float64
	// Touch tells that the player has a touch screen's Buttons, and so the HUD names no keys.
	Touch bool
	// Judged, if set, is told of a run once the player has seen its verdict.
	Judged func(pilot.Recording, objects.Verdict)
	// Speaker, if set, plays the notes that reach the player, at a volume from 0 to 100.
	Speaker func(notes []sound.Note, volume float64)
	// Exits are the last choices of the menu.
	Exits []Exit
	// Look is the player's choices about how to see.
	Look camera.Look

	// Join sets these.
	campaign campaign.Campaign
	progress *campaign.Progress
	openRoom func(campaign.Room)

	plan    world.Plan
	comfort settings.Comfort
	room    campaign.Room
	hints   []string

	// The run.
	pilot       *pilot.Pilot
	beforeScrub *pilot.Pilot    // all that was played, while the timeline shows a part of it
	eye         spacetime.State // the player's, now
	properTime  float64         // the player's, in metres
	verdict     objects.Verdict // as the player has seen it
	result      result
	err         error
	future      lookAhead
	ear         sound.Ear

	// The passing of time.
	paused    bool
	briefing  bool    // a puzzle shows its description, and waits for the player's first move
	timeScale float64 // under 1 in slow motion, and over 1 in fast motion
	idleFor   float64 // wall-clock seconds since the player last steered or acted
	elapsed   float64 // wall-clock seconds of the last step
	age       float64 // wall-clock seconds since the start

	// The steering.
	cruising    bool
	chosenSpeed float64 // over c, that the keys go up to; 0 for the top speed

	// The camera.
	viewpoint   sim.Ref // the body from which the player looks
	yaw, pitch  float64 // degrees
	fov         float64 // degrees
	pendingTurn float64 // degrees rightwards that have yet to add up to a snap turn
	telescope   telescope

	// The picture.
	card         *card     // or nil
	cardLayout   hudLayout // of the picture on which it was last drawn
	briefingText string    // the description
	standingText string    // the room's place in its chapter, and its par
	showHelp     bool
	hintsShown   int
	missedUntil  float64 // the age up to which it says that the hands found nothing
	pacer        pacer.Pacer
	resolution   pacer.Resolution
	views        []scene.View
	hud          overlay.List
	news         []byte // the words of the HUD's banners and prompt
}

// New plays a world that has just been started from a plan.
func New(plan world.Plan, w *world.World, comfort settings.Comfort) *Game {
	g := &Game{
		Scale: 1,
		Look: camera.Look{
			FalseColour: comfort.FalseColour,
			Hatch:       comfort.Hatch,
			Screen:      scene.ScreenOf(plan.Level),
		},
		plan:      plan,
		comfort:   comfort,
		timeScale: 1,
		pacer:     pacer.Pacer{AllowFlashing: comfort.Flashes},
	}
	g.room = campaign.RoomOf(plan.Source.Name, plan.Source)
	g.progress = campaign.LoadProgress(new(settings.MemoryStore))
	for _, hint := range plan.Level.Hints {
		g.hints = append(g.hints, prose.Parse(hint.Text, plan.Level.Scope()).Plain())
	}
	g.start(w)
	return g
}

// A Setting is what lies round a level: where its wins are kept, and the campaign that it may be a room of.
type Setting struct {
	Store    settings.Store
	Campaign campaign.Campaign
	// Name is the level's in the Campaign.
	Name string
	// OpenRoom is called when the player chooses a room. The host then starts another Game.
	OpenRoom func(campaign.Room)
}

// Join puts a game that has yet to be played into its setting. Without one, its wins last only as long as it does.
func (g *Game) Join(setting Setting) {
	g.progress = campaign.LoadProgress(setting.Store)
	if i := setting.Campaign.Index(setting.Name); i >= 0 && len(setting.Campaign) > 1 {
		g.campaign, g.room, g.openRoom = setting.Campaign, setting.Campaign[i], setting.OpenRoom
	}
	g.writeBriefing()
}

func (g *Game) restart() { g.start(newWorld(g.plan)) }

// start begins a run. The player's choices of speed, look and hints carry over from the last.
func (g *Game) start(w *world.World) {
	g.pilot = pilot.New(w)
	g.beforeScrub = nil
	g.future = lookAhead{}

	g.paused = false
	g.briefing = w.Goal() != nil
	g.writeBriefing()
	g.age = 0
	g.missedUntil = 0
	g.cruising = false

	g.resetCamera()
	g.pacer.Reset()
	g.Seek(0)
}

// newWorld starts the level again. Its problems were told when it was first started.
func newWorld(plan world.Plan) *world.World {
	w, _ := plan.Start()
	return w
}

// Time is the world time in seconds, and whether it is passing.
func (g *Game) Time() (seconds float64, running bool) {
	return g.pilot.Seconds(g.eye.Event.T), !g.waiting()
}

// Err is why the world has stopped, if it has.
func (g *Game) Err() error { return g.err }

// waiting tells whether time stands still until the player does something.
func (g *Game) waiting() bool { return g.paused || g.briefing || g.card != nil }

// stopped tells whether time stands still for any reason.
func (g *Game) stopped() bool { return g.waiting() || g.err != nil }

// Seek runs on to a world time, in seconds, with no input.
func (g *Game) Seek(seconds float64) {
	age := seconds / g.pilot.Level.Pace
	g.elapsed = age - g.age
	g.age = age
	g.pacer.MarkMoving()

	t := g.pilot.Metres(seconds)
	g.err = g.pilot.Advance(context.Background(), t)
	g.eye = g.pilot.Body(objects.PlayerRef).Path.At(min(t, g.pilot.Now))
	g.properTime = g.eye.Tau
	g.verdict = g.seenVerdict()
	g.result = result{}
	if g.verdict != objects.Undecided {
		g.result.Debrief = measure.DebriefOf(g.pilot.World)
	}
	g.closeCard()
}

// Scrub pauses at a world time, in seconds, of what has been played; after its end the player coasts. Playing on from
// there forgets the rest.
func (g *Game) Scrub(seconds float64) {
	seconds = max(seconds, 0) // a lab's timeline may start earlier than any game
	if g.beforeScrub == nil {
		g.beforeScrub = g.pilot
	}
	w := newWorld(g.plan)
	properTime := g.beforeScrub.Body(objects.PlayerRef).Path.At(w.Metres(seconds)).Tau
	g.pilot = pilot.Resume(w, g.beforeScrub.Recording.Until(properTime))
	g.future = lookAhead{}

	g.paused = true
	g.briefing = false
	g.cruising = false

	age := g.age
	g.Seek(seconds)
	g.age = age
	g.elapsed = 1 // long enough for the exposure and the zoom to arrive soon
}

// Step takes the input of some seconds of wall-clock time, which is the player's proper time.
func (g *Game) Step(seconds float64, in input.State) {
	const (
		longestStep = 0.25 // seconds; after a stall, the world waits
		singleStep  = 0.1  // seconds that the Step action lets pass
	)
	g.elapsed = min(seconds, longestStep)
	if g.card != nil {
		g.stepCard(&in)
		return
	}
	if slices.Contains(in.Keys, input.KeyEscape) {
		for _, key := range in.Keys { // on a slow machine, the keys that work the menu come in the same frame
			g.takeKey(key)
		}
		return
	}
	g.age += g.elapsed

	for _, action := range in.Pressed {
		g.do(action)
	}
	g.turn(&in)
	if in.Held[input.Brake] || in.Held[input.Back] || in.Stick.Ahead < 0 {
		g.cruising = false
	}
	steering := g.steering(&in)
	g.idleFor += g.elapsed
	if steering.Steers() || steering.Use || steering.Fire {
		g.briefing = false
		g.idleFor = 0
	}

	if in.WasPressed(input.Step) {
		g.paused = true
		g.briefing = false
		g.advance(singleStep, steering)
	} else if !g.waiting() {
		g.advance(g.elapsed, steering)
		g.resolution.AddFrame(seconds, g.Scale)
		g.countDownToResult()
	}
}

// advance lets some seconds of wall-clock time pass.
func (g *Game) advance(seconds float64, steering pilot.Input) {
	g.beforeScrub = nil
	if g.err != nil {
		return
	}

	g.properTime += g.pilot.C() * seconds * g.timeScaleNow() * g.pilot.Level.Pace
	eye, err := g.pilot.Fly(context.Background(), g.properTime, steering)
	before := g.eye
	g.moveEye(eye)
	g.listen(before)
	g.err = err

	if verdict := g.seenVerdict(); verdict != g.verdict {
		g.verdict = verdict
		g.judge()
	}
}

// hurries tells whether time is speeded up for a player who can only wait for the verdict, and does so. One who has
// chosen a pace of their own, or steps through a pause, keeps that.
func (g *Game) hurries() bool {
	const patience = 0.5 // seconds

	isWaiting := g.idleFor > patience && g.verdict == objects.Undecided
	return isWaiting && g.timeScale == 1 && !g.paused && g.pilot.IsHurried(g.pilot.Goal(), g.eye.Event)
}

// hurriedTimeScale is quick, and yet lets the eye follow a shot to its end.
const hurriedTimeScale = 4

func (g *Game) timeScaleNow() float64 {
	if g.hurries() {
		return hurriedTimeScale
	}
	return g.timeScale
}

// seenVerdict is the one whose light has reached the player.
func (g *Game) seenVerdict() objects.Verdict {
	goal := g.pilot.Goal()
	if goal == nil {
		return objects.Undecided
	}
	return objects.Verdict(goal.StatusAfter(goal.ChangesBefore(g.eye.Event)))
}
