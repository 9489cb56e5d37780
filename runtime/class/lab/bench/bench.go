// Package bench has the ruler, the stopwatch and the protractor, which measure in a lab's picture. Start at [Bench].
package bench

import (
	"errors"
	"slices"

	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/chalk"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

// A Host is what a bench needs of its lab.
type Host interface {
	Say(text string)
	Report(err error)
	// ModeChanging comes before an instrument is taken in hand, and ViewChanged follows any change to the bench.
	ModeChanging()
	ViewChanged()
	// Run is the newest, or nil. Slate is what is chalked over it.
	Run() *labrun.Run
	Slate() *chalk.Slate
	// NominalBoards are those of the views that are side by side, or of the only one.
	NominalBoards() []Board
}

// A Bench has the instrument that is in hand, and the points that it is pinned to.
type Bench struct {
	host   Host
	inHand Instrument

	pins []pin
	// hovered is where the next pin would go, or nil.
	hovered *pin
	picking scene.Scene
}

// New makes a bench with no instrument in hand.
func New(host Host) *Bench { return &Bench{host: host} }

// A pin names a chalk.Pin so that it is found again when the level changes. A ray's does not outlast that.
type pin struct {
	event  *labrun.Pick
	ray    *sim.Streak
	bodyID string
	share  spacetime.Vec3

	found   chalk.Pin
	isFound bool
	foundIn *labrun.Run
}

func newPin(run *labrun.Run, found chalk.Pin) pin {
	p := pin{ray: found.Ray, share: found.Share, found: found, isFound: true, foundIn: run}
	switch {
	case found.Event != nil:
		p.event = new(labrun.NewPick(run, found.Event))
	case found.Ray == nil:
		p.bodyID = run.Body(found.Body).ID
	}
	return p
}

func (p *pin) findIn(run *labrun.Run) (found chalk.Pin, ok bool) {
	if p.foundIn == run || p.ray != nil {
		return p.found, p.isFound
	}
	p.foundIn = run
	if p.event != nil {
		event, isFound := p.event.Find(run)
		p.found, p.isFound = chalk.Pin{Event: &event}, isFound
	} else {
		body, err := run.Find(p.bodyID)
		p.found, p.isFound = chalk.Pin{Body: body, Share: p.share}, err == nil
	}
	return p.found, p.isFound
}

// InHand is the instrument that takes the clicks in the picture, or NoInstrument.
func (b *Bench) InHand() Instrument { return b.inHand }

// Toggle takes an instrument in hand, or puts it away if it is there.
func (b *Bench) Toggle(instrument Instrument) {
	run := b.host.Run()
	if instrument != Stopwatch && run != nil && run.Hole != nil {
		b.host.Report(errors.New("where there is gravity no frame reaches far enough for a ruler or a protractor"))
		return
	}
	if b.inHand == instrument {
		instrument = NoInstrument
	}
	b.host.ModeChanging()
	b.Take(instrument)
	b.host.ViewChanged()
}

// PutAway leaves no instrument in hand, and tells whether there was one.
func (b *Bench) PutAway() bool {
	if b.inHand == NoInstrument {
		return false
	}
	b.Take(NoInstrument)
	b.host.ViewChanged()
	return true
}

// Take puts an instrument in hand, with no pins. The host is not told.
func (b *Bench) Take(instrument Instrument) {
	b.inHand = instrument
	b.pins, b.hovered = nil, nil
}

// Edited follows a change to the level, after which a ray's light may never have been sent.
func (b *Bench) Edited() {
	b.hovered = nil
	if slices.ContainsFunc(b.pins, func(p pin) bool { return p.ray != nil }) {
		b.pins = nil
	}
}

// IsPinned tells whether the instrument has all of its points.
func (b *Bench) IsPinned() bool { return len(b.pins) == b.inHand.pinCount() }

// NextStep says what to click next. It is "" unless an instrument waits for a point.
func (b *Bench) NextStep() string {
	if b.IsPinned() {
		return ""
	}
	return b.inHand.Button().Label + ": " + instrumentTraits[b.inHand].steps[len(b.pins)]
}

// Hint says what can be done with the instrument in hand, of which there must be one.
func (b *Bench) Hint() string {
	if !b.IsPinned() {
		return b.NextStep()
	}
	return b.inHand.Button().Label + " on " + b.PinnedTo() +
		". It stays there as you change the time, the frame or a slider. A click starts afresh."
}

// A Pointer is a place in a picture of the Run.
type Pointer struct {
	// World is the run's, without what the front hides.
	World *world.World
	Views []scene.View
	At    scene.Point // in pixels
	// Unit is how many pixels a point of the toolkit has.
	Unit float64
}

// Click pins the instrument in hand to what is under a pointer. Once it has all of its points, that starts afresh.
func (b *Bench) Click(pointer Pointer) {
	if found, ok := b.pinAt(pointer); ok {
		b.add(found)
	} else {
		b.host.Say("There is nothing to measure from there. Click an object, a mark or a line.")
	}
}

// PinCentre does the same for a body's centre, which is chosen by its name.
func (b *Bench) PinCentre(body sim.Ref) {
	found := chalk.Pin{Body: body}
	if b.inHand == Stopwatch {
		found = chalk.Pin{Event: b.host.NominalBoards()[0].EventOf(body)}
	}
	b.add(found)
}

func (b *Bench) add(found chalk.Pin) {
	if b.IsPinned() {
		b.pins = nil
	}
	b.pins = append(b.pins, newPin(b.host.Run(), found))
	b.hovered = nil
	b.host.ViewChanged()
}

// Hover shows where a click would put the next pin. The front then draws the picture again.
func (b *Bench) Hover(pointer Pointer) {
	b.hovered = nil
	if found, ok := b.pinAt(pointer); ok {
		b.hovered = new(newPin(b.host.Run(), found))
	}
}

// Leave follows the pointer's leaving the picture.
func (b *Bench) Leave() { b.hovered = nil }

func (b *Bench) pinAt(pointer Pointer) (found chalk.Pin, ok bool) {
	const reach = 11 // points

	i, x, y, isInside := scene.Locate(pointer.Views, pointer.At.X, pointer.At.Y)
	if b.inHand == NoInstrument || !isInside || pointer.Views[i].Screen.Merged() {
		return chalk.Pin{}, false
	}
	view := pointer.Views[i]
	view.NoFlashSparks = true // they cannot be picked, and are slow to make
	b.picking.Set(pointer.World, view)
	board := chalk.BoardOf(pointer.World, view)
	aim := chalk.Aim{At: scene.Point{X: x, Y: y}, Reach: reach * pointer.Unit, Scene: &b.picking}

	if b.inHand == Stopwatch {
		event, isFound := b.host.Slate().EventAt(board, aim)
		return chalk.Pin{Event: event}, isFound
	}
	return b.host.Slate().PinAt(board, aim)
}

// Pins are the instrument's points in the Run. If one is no longer there, it has none.
func (b *Bench) Pins() []chalk.Pin {
	var pins []chalk.Pin
	for i := range b.pins {
		found, ok := b.pins[i].findIn(b.host.Run())
		if !ok {
			return nil
		}
		pins = append(pins, found)
	}
	return pins
}

// Hovered is where the next click would put a pin.
func (b *Bench) Hovered() (found chalk.Pin, ok bool) {
	if b.hovered == nil {
		return chalk.Pin{}, false
	}
	return b.hovered.findIn(b.host.Run())
}

// LivePins are the Pins and, while only the last is missing, one that stands in for it on a board: the hovered one or,
// for a stopwatch that runs, the event that is shown of the body on which it was started.
func (b *Bench) LivePins(board Board) []chalk.Pin {
	pins := b.Pins()
	if len(pins) == 0 || b.IsPinned() {
		return pins
	}
	hovered, isHovered := b.Hovered()
	switch {
	case b.inHand == Stopwatch && (!isHovered || hovered.Event.Type == ""):
		return append(pins, chalk.Pin{Event: board.EventOf(pins[0].Event.Object)})
	case isHovered:
		return append(pins, hovered)
	}
	return pins
}
