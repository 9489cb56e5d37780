package measure

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// eventTypes are the words for the values of sim.EventType.
var eventTypes = []string{
	"spawn", "absorb", "decay", "emit", "reflect", "detect", "lose", "signal", "fire", "collide", "crush", "react",
}

// A columnReader gives named results of one run, in one frame.
type columnReader struct {
	world *world.World
	frame spacetime.Vec4
	// Bodies are read at the world time until, and events count up to eventsUntil.
	until, eventsUntil float64
}

// newColumnReader reads a run that ended at a world time.
func newColumnReader(w *world.World, until float64, frame spacetime.Vec4) columnReader {
	return columnReader{world: w, until: until, eventsUntil: until, frame: frame}
}

// read gives a table's cell for a column, which is one of
//
//	verdict
//	ID:QUANTITY           at the end
//	SYSTEM:QUANTITY       likewise, of what FindSystem finds
//	ID+ID:QUANTITY        likewise, one of pairQuantities
//	ID:TYPE:count         of the object's events of that type
//	ID:TYPE[:N]:QUANTITY  of the first of them, or the Nth
//
// TYPE=OTHER takes only the events with that other object. The cell is blank if the object no longer exists, or the
// event did not happen.
func (c columnReader) read(column string) (any, error) {
	if column == "verdict" {
		return c.world.Verdict(inclusiveEnd(c.until)).String(), nil
	}

	id, parts := c.splitColumn(column)
	if len(parts) < 1 || len(parts) > 3 {
		return nil, fmt.Errorf("%q is not a column: write ID:QUANTITY or ID:EVENT:QUANTITY, "+
			"as in twin:proper_time or eye:detect:wavelength", column)
	}
	r, err := c.world.Find(id)
	isSystem := id == TotalsName || strings.Contains(id, "+")
	switch {
	case err == nil:
	case len(parts) == 1 && isSystem && pairQuantities[parts[0]] != nil:
		return c.readPair(id, parts[0])
	case len(parts) == 1 && (isSystem || (isOffspring(c.world, id) && systemQuantities[parts[0]] != nil)):
		return c.readSystem(id, parts[0])
	case isOffspring(c.world, id):
		return c.readParts(&sim.Body{ID: id}, parts) // one that never exists, as a product below its threshold
	default:
		return nil, err
	}
	return c.readParts(c.world.Body(r), parts)
}

// readParts is read for a body, and the parts of a column that follow its id.
func (c columnReader) readParts(body *sim.Body, parts []string) (any, error) {
	switch len(parts) {
	case 1:
		return c.readBody(body, parts[0])
	case 2:
		return c.readEvent(body, parts[0], "1", parts[1])
	}
	return c.readEvent(body, parts[0], parts[1], parts[2])
}

// splitColumn cuts a column at its colons. An id may hold colons of its own, and so it takes in further parts until it
// is that of a placed object, or has the slash of a sent one.
func (c columnReader) splitColumn(column string) (id string, rest []string) {
	parts := strings.Split(column, ":")
	id = parts[0]
	rest = parts[1:]
	for len(rest) > 1 && c.world.Ref(id) == sim.Nobody && sim.PlacedID(id) == id {
		id += ":" + rest[0]
		rest = rest[1:]
	}
	return id, rest
}

func (c columnReader) readBody(body *sim.Body, name string) (any, error) {
	if name == DialColumn {
		return c.readDial(body), nil
	}
	quantity, known := Quantities[name]
	if !known {
		names := append(slices.Sorted(maps.Keys(Quantities)), DialColumn)
		return nil, fmt.Errorf("%q is not a quantity of an object; %s", name, spelling.Suggest(name, names))
	}
	if name == "length" {
		if err := c.world.RequireFlat("a length"); err != nil {
			return nil, err
		}
	}

	if !isThere(body, c.until) {
		return blank, nil
	}
	return spacetime.WithoutMinusZero(quantity(c.world, body, body.Path.At(c.until), c.frame)), nil
}

// DialColumn is the number that a clock or a counter shows. A clock that does not start from 0 differs by that from
// its proper time.
const DialColumn = "reading"

func (c columnReader) readDial(body *sim.Body) any {
	if body.Dial == sim.NoDial || !isThere(body, c.until) {
		return blank
	}
	return *dialReading(c.world, body, body.Path.At(c.until).Tau, inclusiveEnd(c.until))
}

func (c columnReader) readSystem(id, name string) (any, error) {
	if systemQuantities[name] == nil {
		return nil, fmt.Errorf("%q is not a quantity of a sum; %s", name, spelling.Suggest(name, sumQuantityNames()))
	}
	system, exists, err := FindSystem(c.world, id, c.until)
	if err != nil || !exists {
		return blank, err
	}
	return system.Read(c.world, name, c.frame), nil
}

func (c columnReader) readEvent(body *sim.Body, selector, numberText, name string) (any, error) {
	if selector == periapsisWord {
		return c.readPeriapsis(body, numberText, name)
	}
	events, err := c.selectEvents(body, selector)
	if err != nil {
		return nil, err
	}
	number, err := strconv.Atoi(numberText)
	if err != nil || number < 1 {
		return nil, fmt.Errorf("%q is not an event's number: count from 1", numberText)
	}
	if name == "count" {
		return len(events), nil
	}

	quantity, known := eventQuantities[name]
	if !known && !slices.Contains(EventBodyQuantities, name) {
		names := slices.Concat(slices.Sorted(maps.Keys(eventQuantities)), EventBodyQuantities, []string{"count"})
		return nil, fmt.Errorf("%q is not a quantity of an event; %s", name, spelling.Suggest(name, names))
	}
	if number > len(events) {
		return blank, nil
	}
	event := events[number-1].Event
	if known {
		return quantity(new(Describe(c.world, event, c.frame))), nil
	}
	return EventBodyCell(c.world, event, name, c.frame), nil
}

// selectEvents lists those of a body's events that fit TYPE, or TYPE=OTHER.
func (c columnReader) selectEvents(body *sim.Body, selector string) ([]ListedEvent, error) {
	eventType, other, _ := strings.Cut(selector, "=")
	if !slices.Contains(eventTypes, eventType) {
		return nil, fmt.Errorf("%q is not a type of event; %s", eventType, spelling.Suggest(eventType, eventTypes))
	}

	fits := func(event *sim.Event) bool {
		isOwn := string(event.Type) == eventType && c.world.Body(event.Object).ID == body.ID
		return isOwn && (other == "" || idOfOther(c.world, event) == other)
	}
	return listEventsThat(fits, nil, c.world, c.eventsUntil, c.frame), nil
}

// readingPattern matches a column, a frame and a time, of which the last two may be missing.
var readingPattern = pattern.Lazy(
	`^(.*?:\w+)(?: in (.+?))?(?: at (-?[\d.]+(?:[eE][-+]?\d+)?|leg \d+|last leg|closest to .+|.+:.+))?$`)

// ErrNotInRun is the cause if what a reading asks for does not come about.
var ErrNotInRun = errors.New("does not happen in the run")

// Reading is a number of a world that is settled to its end. It is written as a Sweep's column, then perhaps
// "in FRAME", and then perhaps "at SECONDS" of world time, "at leg N", "at last leg", "at closest to ID", or
// at an event, as in "at eye:detect:2".
func Reading(w *world.World, text string) (float64, error) {
	reading, err := ScaledReading(w, text)
	return reading.Value, err
}

// ScaledReading is Reading, for WorkOut.
func ScaledReading(w *world.World, text string) (Worked, error) {
	match := readingPattern().FindStringSubmatch(text)
	if match == nil {
		return Worked{}, fmt.Errorf("[%s] is not a reading: write one as in "+
			"[twin:proper_time], [eye:detect:2:t in ship] or [lamp:doppler at 3]", text)
	}
	column, frameName, moment := match[1], match[2], match[3]

	frame, err := Frame(w, frameName)
	if err != nil {
		return Worked{}, err
	}
	until, err := readingTime(w, column, moment)
	if err != nil {
		return Worked{}, err
	}

	columns := newColumnReader(w, until, frame)
	cell, err := columns.read(column)
	if err != nil {
		return Worked{}, err
	}
	if reading, ok := columns.worked(column, cell); ok {
		return reading, nil
	}
	return Worked{}, fmt.Errorf("[%s] %w", text, ErrNotInRun)
}

// FixedTimeIn finds the first reading of a formula that is taken at so many seconds, as is [clock:proper_time at 5].
func FixedTimeIn(formula string) (seconds float64, found bool) {
	for _, reading := range quantity.ReadingsIn(formula) {
		match := readingPattern().FindStringSubmatch(reading)
		if match == nil {
			continue
		}
		if seconds, err := strconv.ParseFloat(match[3], 64); err == nil {
			return seconds, true
		}
	}
	return 0, false
}

// readingTime is the world time, in metres, that the words after a reading's "at" stand for. The end of a leg may lie
// past that of the level, since a journey is known in advance.
func readingTime(w *world.World, column, moment string) (float64, error) {
	end := w.Metres(w.Level.Duration)
	otherID, isMeeting := strings.CutPrefix(moment, "closest to ")
	id, _ := columnReader{world: w}.splitColumn(column)
	if !isMeeting && strings.Contains(moment, ":") {
		return timeOfEvent(w, moment, id)
	}
	if !isMeeting && !strings.Contains(moment, "leg") {
		return timeInRun(w, moment)
	}

	r, err := w.Find(id)
	if err != nil {
		return 0, err
	}
	if isMeeting {
		return firstMeeting(w, r, otherID, end)
	}
	return legEnd(w.Body(r), moment)
}

// timeOfEvent is the world time at which to read a body for an event. That is just before it, so that rounding cannot
// decide whether the event has yet turned the body or ended it. A body that begins with the event is read as it begins.
func timeOfEvent(w *world.World, event, id string) (float64, error) {
	const justBefore = 1e-12 // of the time

	seconds, err := Reading(w, event+":t")
	if err != nil {
		return 0, err
	}
	t := w.Metres(seconds)
	margin := justBefore * math.Abs(t)
	if body, err := w.Find(id); err == nil && math.Abs(w.Body(body).Born-t) <= margin {
		return w.Body(body).Born, nil
	}
	return t - margin, nil
}

// timeInRun is the world time, in metres, for some seconds as they are written. With none it is the level's end.
func timeInRun(w *world.World, written string) (float64, error) {
	const rounding = 1e-9 // of the duration, which may come from a formula

	duration := w.Level.Duration
	if written == "" {
		return w.Metres(duration), nil
	}
	seconds, err := strconv.ParseFloat(written, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number of seconds", written)
	}
	if seconds > duration*(1+rounding) {
		return 0, fmt.Errorf("the time %s s %w, which ends at %g s", written, ErrNotInRun, duration)
	}
	return w.Metres(min(seconds, duration)), nil
}
