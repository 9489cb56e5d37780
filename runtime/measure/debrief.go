package measure

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Debrief explains a run that has a verdict.
type Debrief struct {
	Verdict objects.Verdict
	// Decided is the goal's event. Seen is the player's state when its light arrives, or at the end if it has yet to.
	Decided spacetime.Vec4
	Seen    spacetime.State
	// Headline has the number that decided the run, or is "". Reason is the cause, in sentences.
	Headline, Reason string
	// Score is what the level's par is compared with. It is NaN unless the run is a win.
	Score float64
	// Faults are those formulas of the level that are wrong whatever the player does.
	Faults []objects.Fault
}

// DebriefOf explains a world as far as it has been run. With no verdict yet it is empty.
func DebriefOf(w *world.World) Debrief {
	goal := w.Goal()
	if goal == nil || len(goal.Changes) == 0 {
		return Debrief{Score: math.NaN()}
	}
	decision := goal.Changes[0]
	path := w.Body(objects.PlayerRef).Path
	d := Debrief{
		Verdict: objects.Verdict(decision.Status),
		Decided: decision.At,
		Seen:    path.At(min(path.Meet(decision.At, spacetime.AtRest, 1), w.Now)),
		Reason:  w.Reason(goal),
		Score:   math.NaN(),
	}

	reader := &runReader{world: w, scope: w.Level.Scope(), decided: d.Decided.T, seen: d.Seen.Event}
	d.find(reader)
	if d.Verdict == objects.Win {
		d.score(reader)
	}
	return d
}

// MeetsPar tells whether a score is as good as a level asks, to the hundredth that is shown.
func MeetsPar(par *lesson.Par, score float64) bool {
	return par.AtMost > 0 && math.Round(100*score)/100 <= par.AtMost
}

// find takes the words of the first finding that fits. It works them all out, so as to find every fault.
func (d *Debrief) find(reader *runReader) {
	w := reader.world
	decider := w.Decider(w.Goal())

	for i, finding := range w.Level.Debrief.Findings {
		holds, ifErr := true, error(nil)
		if finding.If != "" {
			holds, ifErr = reader.scope.Holds(finding.If, reader.read)
		}
		headline, headlineErr := field.FillSentence(finding.Headline, reader.evaluate)
		say, sayErr := field.FillSentence(finding.Say, reader.evaluate)
		d.noteFault(ifErr, "debrief", "findings", i, "if")
		d.noteFault(headlineErr, "debrief", "findings", i, "headline")
		d.noteFault(sayErr, "debrief", "findings", i, "say")

		fitsVerdict := finding.Verdict == lesson.AnyVerdict || finding.Verdict == d.Verdict.String()
		fitsDecider := finding.By == "" || lesson.Covers(finding.By, decider)
		if d.Headline == "" && fitsVerdict && fitsDecider && holds && cmp.Or(ifErr, headlineErr, sayErr) == nil {
			d.Headline = headline
			d.Reason = cmp.Or(say, d.Reason)
		}
	}
}

func (d *Debrief) score(reader *runReader) {
	formula := reader.world.Level.Par.Score
	if formula == "" {
		d.Score = reader.world.Seconds(d.Seen.Tau)
		return
	}
	score, err := reader.evaluate(formula)
	if err == nil {
		d.Score = score
	}
	d.noteFault(err, "par", "score")
}

// noteFault passes over an error that only says what did not come about in this run.
func (d *Debrief) noteFault(err error, keys ...any) {
	if err != nil && !errors.Is(err, ErrNotInRun) && !quantity.IsNotFinite(err) {
		message := fmt.Sprintf("%s: %v", keys[len(keys)-1], err)
		d.Faults = append(d.Faults, objects.Fault{Entry: objects.LevelEntry, Keys: keys, Message: message})
	}
}

// A runReader takes the readings of a debrief. They go by the events up to when the player sees the verdict.
type runReader struct {
	world   *world.World
	scope   *quantity.Scope
	decided float64 // the world time of the verdict
	seen    spacetime.Vec4
}

// evaluate gives 0 for a difference that should be that.
func (r *runReader) evaluate(formula string) (float64, error) {
	const rounding = 1e-10

	result, err := WorkOut(r.scope, formula, r.readScaled)
	if result.IsRounding(rounding) {
		return 0, err
	}
	return result.Value, err
}

// runReadingPattern matches a column, a frame and a moment, of which the last two may be missing.
var runReadingPattern = pattern.Lazy(`^(.*?:\w+)(?: in (.+?))?(?: at (.+))?$`)

// read is Reading, but a body is read at the verdict unless "at" gives seconds, or an event such as flare:emit.
func (r *runReader) read(text string) (float64, error) {
	reading, err := r.readScaled(text)
	return reading.Value, err
}

func (r *runReader) readScaled(text string) (Worked, error) {
	match := runReadingPattern().FindStringSubmatch(text)
	if match == nil {
		return Worked{}, fmt.Errorf("[%s] is not a reading: write one as in "+
			"[flare:emit:z] or [player:speed at flare:emit]", text)
	}
	column, frameName, moment := match[1], match[2], match[3]

	frame, err := Frame(r.world, frameName)
	if err != nil {
		return Worked{}, err
	}
	t, err := r.worldTime(moment)
	if err != nil {
		return Worked{}, err
	}
	columns := columnReader{world: r.world, until: t, eventsUntil: max(r.seen.T, r.decided), frame: frame}

	id, parts := columns.splitColumn(column)
	body, err := r.world.Find(id)
	if err != nil && isOffspring(r.world, id) {
		return Worked{}, fmt.Errorf("[%s] %w", text, ErrNotInRun)
	}
	if err != nil {
		return Worked{}, fmt.Errorf("[%s]: no object has the id %q", text, id)
	}

	cell, isOwn := r.readOwn(body, parts[0], t)
	if !isOwn {
		cell, err = columns.read(column)
	}
	if reading, ok := columns.worked(column, cell); ok {
		return reading, err
	}
	return Worked{}, cmp.Or(err, fmt.Errorf("[%s] %w", text, ErrNotInRun))
}

// readOwn gives the quantities that only a debrief has, at world time t. The cell is blank if there is no such number.
func (r *runReader) readOwn(ref sim.Ref, name string, t float64) (cell any, isOwn bool) {
	w := r.world
	body := w.Body(ref)
	switch name {
	case "left":
		if left, running := w.Countdown(w.Sim, ref, body.Path.At(t).Tau); running {
			return w.Seconds(left), true
		}
	case "received":
		if !objects.SensesLight(w.Object(ref)) {
			break
		}
		if wavelength := w.LastWavelength(ref, body.Path.At(r.seen.T).Event); wavelength > 0 {
			return wavelength, true
		}
	case "top_speed":
		return w.Level.C * TopSpeed(body, t), true
	default:
		return nil, false
	}
	return blank, true
}

// TopSpeed is a body's greatest, over c, at the corners of its worldline from world time 0 until another, and then.
func TopSpeed(body *sim.Body, until float64) float64 {
	const mostPieces = 1_000_000

	top := body.Path.At(until).U.Beta().Len()
	t := max(body.Born, 0)
	for pieces := 0; t < until && pieces < mostPieces; pieces++ {
		piece, end := body.Path.PieceAt(t)
		top = max(top, piece.At(t).U.Beta().Len())
		t = end
	}
	return top
}

// worldTime is that of the words after a reading's "at", in metres.
func (r *runReader) worldTime(moment string) (float64, error) {
	if moment == "" {
		return r.decided, nil
	}
	seconds, err := strconv.ParseFloat(moment, 64)
	if err != nil {
		seconds, err = r.read(moment + ":t")
	}
	if err == nil && !(math.Abs(r.world.Metres(seconds)) <= inclusiveEnd(r.seen.T)) {
		err = fmt.Errorf("the time %s %w", moment, ErrNotInRun)
	}
	return r.world.Metres(seconds), err
}
