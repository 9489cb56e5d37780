package bench

import "slowlight/runtime/class/lab/caption"

// An Instrument measures in the picture, between points that are clicked there.
type Instrument uint8

// The instruments.
const (
	NoInstrument Instrument = iota
	Ruler
	Stopwatch
	Protractor
)

// Instruments lists them all.
var Instruments = []Instrument{Ruler, Stopwatch, Protractor}

var instrumentTraits = []struct {
	button caption.Button
	// steps says what to click next, with so many pins in. There is one for each pin that the instrument takes.
	steps []string
}{
	Ruler: {
		button: caption.Button{
			ID: "ruler", Icon: "M2 8h20v8H2zM6 8v4M10 8v2.500M14 8v4M18 8v2.500",
			Caption: caption.Caption{
				Label: "Ruler",
				Help:  "Measure between two points, at one instant of each view's frame",
			},
		},
		steps: []string{"Click one end. It snaps to edges, centres and marks.", "Click the other end."},
	},
	Stopwatch: {
		button: caption.Button{
			ID:   "stopwatch",
			Icon: "M12 6a7.500 7.500 0 1 0 0 15 7.500 7.500 0 0 0 0-15zM12 13.500l3-3M9 2.500h6M12 2.500V6",
			Caption: caption.Caption{
				Label: "Stopwatch",
				Help:  "Time an object's own clock, or the gap between two events",
			},
		},
		steps: []string{
			"Click an object or a mark to start it.",
			"Run the time, and click an object or a mark to stop it.",
		},
	},
	Protractor: {
		button: caption.Button{
			ID: "protractor", Icon: "M2 18a10 10 0 0 1 20 0zM12 18l5.500-8.300M8 18a4 4 0 0 1 6.200-3.300",
			Caption: caption.Caption{Label: "Protractor", Help: "Measure the angle at a corner, in each view's frame"},
		},
		steps: []string{"Click a point on one arm.", "Click the corner.", "Click a point on the other arm."},
	},
}

// Button is the one that takes the instrument in hand.
func (i Instrument) Button() caption.Button { return instrumentTraits[i].button }

// pinCount is how many points the instrument measures between.
func (i Instrument) pinCount() int { return len(instrumentTraits[i].steps) }
