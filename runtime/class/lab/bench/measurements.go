package bench

import (
	"math"
	"slices"
	"strings"

	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/chalk"
)

// A Board is one of the lab's views, with the name of its frame.
type Board struct {
	*chalk.Board
	// FrameName goes before the word "frame".
	FrameName string
}

// InFrame ends a phrase about what the board's frame measures.
func (b Board) InFrame() string { return "in " + b.FrameName + " frame" }

// A Measurement is what an instrument reads, and who would agree with it.
type Measurement struct {
	readout.Reading
	// By ends the phrase, as in "in the world frame". Frame is the same for the notebook's column.
	By, Frame string
}

// Figure writes the symbol with its amount.
func (m Measurement) Figure() string { return m.Symbol + " = " + m.Amount() }

func (m Measurement) String() string { return m.Figure() + " " + m.By }

func (b Board) measured(symbol string, value float64, unit string) Measurement {
	return Measurement{Reading: readout.Plain(b.World, symbol, value, unit), By: b.InFrame(), Frame: b.FrameName}
}

func (b Board) seen(symbol string, value float64, unit string) Measurement {
	frame := "seen by " + b.World.ShownName(b.World.Body(b.Self).ID)
	return Measurement{Reading: readout.Plain(b.World, symbol, value, unit), By: "as " + frame, Frame: frame}
}

// Measure is what the instrument in hand reads on a board, between some pins. It needs all that it takes.
func (b *Bench) Measure(board Board, pins []chalk.Pin) []Measurement {
	if b.inHand == NoInstrument || len(pins) < b.inHand.pinCount() {
		return nil
	}
	if b.inHand == Stopwatch {
		return timeBetween(board, pins[0].Event, pins[1].Event)
	}

	// Light shows each point of what moves at a time of its own, so what lies between them is no length in any frame.
	positions := make([]spacetime.Vec3, len(pins))
	isApparent := false
	for i, pin := range pins {
		event, moves := board.Locate(pin)
		positions[i] = board.Position(event)
		isApparent = isApparent || (moves && board.Delayed()) || !board.Contracts()
	}

	symbol, value, unit := "distance", positions[1].Sub(positions[0]).Len(), "m"
	switch {
	case b.inHand == Protractor:
		symbol, unit = "angle", "°"
		value = measure.Angle(positions[0].Sub(positions[1]), positions[2].Sub(positions[1]))
	case isOnBody(pins[0]) && isOnBody(pins[1]) && pins[0].Body == pins[1].Body:
		symbol = "length"
	}

	switch {
	case isApparent && board.Delayed():
		return []Measurement{board.seen("apparent "+symbol, value, unit)}
	case isApparent:
		return []Measurement{board.measured("uncontracted "+symbol, value, unit)}
	}
	return []Measurement{board.measured(symbol, value, unit)}
}

func isOnBody(pin chalk.Pin) bool { return pin.Event == nil && pin.Ray == nil }

// timeBetween has the frame's time between two events, and the proper time if they happen to one body. Where light is
// delayed it also has the time between their being seen, by the viewer's own clock. None is negative, so that the
// order of the clicks does not matter.
func timeBetween(board Board, start, stop *sim.Event) []Measurement {
	w := board.World
	times := []Measurement{board.measured("Δt", w.Seconds(stop.At.Sub(start.At).Dot(board.Frame)), "s")}
	if w.Hole != nil {
		times[0].By = "of world time"
	}

	if start.Object == stop.Object {
		clock := w.ShownName(w.Body(start.Object).ID) + "'s own clock"
		proper := readout.Plain(w, "Δτ", w.Seconds(stop.Tau-start.Tau), "s")
		times = append(times, Measurement{Reading: proper, By: "by " + clock, Frame: clock})
	}

	if board.Delayed() {
		eye := w.Body(board.Self).Path
		first, second := eye.LightArrives(start.At), eye.LightArrives(stop.At)
		if !math.IsInf(first, 0) && !math.IsInf(second, 0) {
			times = append(times, board.seen("apparent time", w.Seconds(eye.At(second).Tau-eye.At(first).Tau), "s"))
		}
	}

	for i := range times {
		times[i].Value = math.Abs(times[i].Value)
	}
	return times
}

// Measurements is what the instrument in hand reads in the views that are side by side, each once. It needs no picture,
// and takes no notice of where the pointer hovers.
func (b *Bench) Measurements() []Measurement {
	if b.inHand == NoInstrument || b.host.Run() == nil {
		return nil
	}
	var all []Measurement
	for _, board := range b.host.NominalBoards() {
		pins := b.Pins()
		if b.inHand == Stopwatch && len(pins) == 1 {
			pins = append(pins, chalk.Pin{Event: board.EventOf(pins[0].Event.Object)})
		}
		for _, m := range b.Measure(board, pins) {
			if !slices.ContainsFunc(all, func(listed Measurement) bool { return listed.String() == m.String() }) {
				all = append(all, m)
			}
		}
	}
	return all
}

// PinnedTo names what the instrument measures between.
func (b *Bench) PinnedTo() string {
	var names []string
	for _, pin := range b.Pins() {
		names = append(names, pin.Name(b.host.Run().World))
	}
	if b.inHand == Stopwatch { // "to" would say which came first
		return strings.Join(slices.Compact(names), " and ")
	}
	return strings.Join(slices.Compact(names), " to ")
}
