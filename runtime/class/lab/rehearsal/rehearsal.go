// Package rehearsal helps authors to write a lesson. It shows the lesson as a student would have it, works out each
// answer, and offers what they point at as an answer. Start at [Rehearsal].
package rehearsal

import (
	"context"
	"slices"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// A Host is what a rehearsal needs of an author's lab.
type Host interface {
	study.Host
	// Run is the newest, or nil, and Seconds the world time that is shown.
	Run() *labrun.Run
	Seconds() float64
	EnergyUnit() quantity.EnergyUnit
	// These say what the author is pointing at.
	PointedBody() sim.Ref
	PointedPulse() *measure.Particle
	PointedID() string
	ReadID() string
}

// A handOut is the host of a rehearsed lesson. Its plan has the author's sliders as its defaults, as an export would.
type handOut struct {
	Host
	plan world.Plan
}

func (h handOut) Plan() world.Plan { return h.plan }

// A Rehearsal shows authors their lesson as they write it: as a student would have it, and with the value of each
// answer. It goes by the sliders as they stand, and keeps nothing.
type Rehearsal struct {
	// Lesson is nil until the first is ready. LessonReplaced follows each new one, which has the last one's answers.
	Lesson         *study.Lesson
	LessonReplaced func()

	// Offers are those of AnswerOffers that have a value, while an answer is being picked. OffersOf says what they are
	// of. Valued follows a change to them, or to what PresentValue says.
	Offers   []ValuedOffer
	OffersOf string
	Valued   func()

	host           Host
	dock           *dock.Dock
	workers        *worker.Pool
	writer, valuer *worker.Worker
	values         map[string]study.Feedback // by the questions' ids
	marker         *class.Marker             // keeps its run while the author points about
	ends           []class.RangeEnd          // likewise
	asked          valueQuery                // the newest

	// The last two objects that were pointed at while an answer was being picked.
	pointedID, earlierID string
}

// A ValuedOffer has the value that it would give an answer now, with its unit.
type ValuedOffer struct {
	AnswerOffer
	Value string
}

// A valueQuery is all that the values depend on.
type valueQuery struct {
	source            *levels.Source
	settings, picking string
	offers            []AnswerOffer
}

// New makes a rehearsal with no Lesson yet.
func New(host Host, dock *dock.Dock, workers *worker.Pool) *Rehearsal {
	return &Rehearsal{
		LessonReplaced: func() {}, Valued: func() {},
		host: host, dock: dock, workers: workers, writer: workers.NewWorker(), valuer: workers.NewWorker(),
	}
}

// Idle tells whether all is up to date.
func (r *Rehearsal) Idle() bool {
	return r.writer.Idle() && r.valuer.Idle() && (r.Lesson == nil || r.Lesson.Idle())
}

// Restart forgets the answers that the author has tried.
func (r *Rehearsal) Restart() {
	r.Lesson = nil
	r.Show(nil, "")
}

// Show follows an edit. If a path is given, the lesson has a text there that is still being typed.
func (r *Rehearsal) Show(path levels.Path, typed string) {
	plan := r.host.Plan()
	r.writer.Do(func(context.Context) func() {
		if path != nil {
			plan = withText(plan, path, typed)
		}
		session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
		if err != nil { // the level has problems, which the window lists
			return func() {}
		}
		return func() {
			if r.Lesson != nil {
				session.HandIn = r.Lesson.Session.HandIn
				r.Lesson.Changed, r.Lesson.Marked = func() {}, func() {}
			}
			r.Lesson = study.NewLesson(handOut{Host: r.host, plan: session.Plan}, r.workers, session)
			r.LessonReplaced()
			r.Lesson.Refresh()
		}
	})
}

// withText leaves the plan as it is if the text would spoil it.
func withText(plan world.Plan, path levels.Path, text string) world.Plan {
	draft := plan.Source.Draft()
	draft.Set(path, levels.Quote(text))
	source, err := draft.Finish()
	if err != nil {
		return plan
	}
	changed := plan
	changed.Source = source
	changed, err = changed.WithSettings(plan.Settings)
	if err != nil {
		return plan
	}
	return changed
}

// PresentValue says what the answer of the question with an id comes to now. It is empty if there is none.
func (r *Rehearsal) PresentValue(questionID string) study.Feedback { return r.values[questionID] }

// Value works the answers out again, and the offers for the question with an id, if any. It costs little if nothing
// that they depend on has changed.
func (r *Rehearsal) Value(pickingID string) {
	plan := r.host.Plan()
	query := valueQuery{source: plan.Source, settings: plan.Settings.String(), picking: pickingID}
	var of string
	if pickingID == "" {
		r.pointedID, r.earlierID = "", ""
	} else {
		if id := r.host.PointedID(); id != "" && id != r.pointedID {
			r.pointedID, r.earlierID = id, r.pointedID
		}
		of, query.offers = r.AnswerOffers(r.earlierID)
	}
	if query.equal(r.asked) {
		return
	}
	if query.source != r.asked.source || query.settings != r.asked.settings {
		r.marker, r.ends = &class.Marker{Plan: plan}, class.EndsOfPersonalRanges(plan)
	}
	r.asked = query

	marker, ends := r.marker, r.ends
	r.valuer.DoLong(func(ctx context.Context) func() {
		values := map[string]study.Feedback{}
		var offers []ValuedOffer
		for _, question := range plan.Level.Questions {
			if question.Answer != "" {
				values[question.ID] = presentValue(ctx, marker, ends, &question)
			}
			if question.ID == pickingID {
				offers = valueOffers(ctx, marker, &question, query.offers)
			}
		}
		return func() {
			r.values, r.Offers, r.OffersOf = values, offers, of
			r.Valued()
		}
	})
}

func (q valueQuery) equal(other valueQuery) bool {
	return q.source == other.source && q.settings == other.settings && q.picking == other.picking &&
		slices.Equal(q.offers, other.offers)
}

func valueOffers(
	ctx context.Context, marker *class.Marker, question *lesson.Question, offers []AnswerOffer,
) (valued []ValuedOffer) {
	for _, offer := range offers {
		if value, err := marker.Value(ctx, question, offer.Formula, marker.Plan.Settings); err == nil {
			valued = append(valued, ValuedOffer{AnswerOffer: offer, Value: wording.Amount(value, offer.Unit)})
		}
	}
	return valued
}
