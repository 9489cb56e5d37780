package class

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"slowlight/levels"
	"slowlight/objects/lesson"
)

// This file finds what a hand-in answers, in a level that may have been edited since it was handed out.

// A Matching sorts a hand-in's answers by whether the level still has what they answer. It leaves out blank ones.
type Matching struct {
	// Answers have the ids and the texts that their questions and choices have in this version of the level.
	Answers   []Answer
	Unmatched []Unmatched
	// ByPlace tells that some answer was matched only by its question's place in the list, which may have changed.
	ByPlace bool
}

// An Unmatched answer is to a question, or is a choice, that the level does not have.
type Unmatched struct {
	Answer Answer
	// Question is the id of the level's question, if it is only the choice that is missing.
	Question string
	Reason   error
}

// CheckLevel refuses a hand-in that was made for another level, and not for some version of this one.
func (m *Master) CheckLevel(h *HandIn) error {
	if m.SameVersion(h) {
		return nil
	}
	if err := m.checkNotRewritten(h); err != nil {
		return err
	}
	if !m.hasHadTitle(h.Level) && !m.onlyRetitled(h) {
		return fmt.Errorf("it is for another level, %q: mark it against that one or, "+
			"if you have renamed this one, give that as its Former title (former_title), under Level settings", h.Level)
	}

	// One answer says too little, since its question may have been reworded.
	answers := givenAnswers(h)
	if len(answers) > 1 && !slices.ContainsFunc(answers, m.asksSomethingLike) {
		return errors.New("it is for another level of the same title, with other questions: mark it against that one")
	}
	return nil
}

func (m *Master) hasHadTitle(title string) bool {
	level := m.Plan.Level
	isSame := func(other string) bool { return NormalName(other) == NormalName(title) }
	return title == "" || isSame(level.Title) || isSame(level.FormerTitle)
}

// onlyRetitled tells whether the level would be the hand-in's very version if it had the hand-in's title.
func (m *Master) onlyRetitled(h *HandIn) bool {
	draft := m.handedOut.Draft()
	draft.Set(levels.Path{"title"}, levels.Quote(h.Level))
	retitled, err := draft.Finish()
	if err != nil {
		return false
	}
	asWritten, beforeIDs := fingerprints(retitled)
	return h.Fingerprint == asWritten || h.Fingerprint == beforeIDs
}

// asksSomethingLike tells whether the level has a question with half the words of the one that was answered. Of an
// answer that does not hold its question, it goes by the id.
func (m *Master) asksSomethingLike(answer Answer) bool {
	asked := wordSet(answer.Ask)
	return slices.ContainsFunc(m.Plan.Level.Questions, func(question lesson.Question) bool {
		if answer.Ask == "" {
			return question.ID == answer.Question
		}
		shared := 0
		for word := range wordSet(question.Ask) {
			if asked[word] {
				shared++
			}
		}
		return 2*shared >= len(asked)
	})
}

func wordSet(text string) map[string]bool {
	separates := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), separates) {
		words[word] = true
	}
	return words
}

// givenAnswers has the first answer to each question, unless that is blank.
func givenAnswers(h *HandIn) []Answer {
	var given []Answer
	seen := map[string]bool{}
	for _, answer := range h.Answers {
		if !seen[answer.Question] && strings.TrimSpace(answer.Text) != "" {
			given = append(given, answer)
		}
		seen[answer.Question] = true
	}
	return given
}

// Match pairs a hand-in's answers with the level's questions: by their words, then by their written ids, and last by
// their places. The words come first, since ids may have been written after a question was inserted by hand.
func (m *Master) Match(h *HandIn) Matching {
	pairs := newPairing(m.Plan.Level.Questions, givenAnswers(h))
	byPlace := false
	if m.SameVersion(h) {
		pairs.pairByID(func(int) bool { return true })
	} else {
		pairs.pairByWords()
		pairs.pairByID(m.hasWrittenID)
		byPlace = pairs.pairByID(func(int) bool { return true })
	}

	matching := Matching{ByPlace: byPlace}
	for i, answer := range pairs.answerTo {
		if answer != nil {
			matching.add(&m.Plan.Level.Questions[i], *answer)
		}
	}
	for _, answer := range pairs.left {
		reason := fmt.Errorf("%s: the answer %q cannot be matched to any question of this version of the level",
			answer.Question, answer.Text)
		matching.Unmatched = append(matching.Unmatched, Unmatched{Answer: answer, Reason: reason})
	}
	return matching
}

// UnmatchedChoice is the answer to a question, if that is none of its choices.
func (m *Matching) UnmatchedChoice(questionID string) (Answer, bool) {
	for _, unmatched := range m.Unmatched {
		if unmatched.Question == questionID {
			return unmatched.Answer, true
		}
	}
	return Answer{}, false
}

func (m *Master) hasWrittenID(question int) bool {
	return writtenText(m.handedOut, itemPaths(m.handedOut, questionsPath)[question], "id") != ""
}

// add takes an answer to a question, unless that has choices and the answer is none of them.
func (m *Matching) add(question *lesson.Question, answer Answer) {
	matched := answer
	matched.Question = question.ID
	matched.Ask = question.Ask
	matched.Choice = ""

	if question.Choices != nil {
		index := choiceIndex(question.Choices, answer)
		if index < 0 {
			reason := fmt.Errorf("%s: the answer %q cannot be matched to any of its choices", question.ID, answer.Text)
			m.Unmatched = append(m.Unmatched, Unmatched{Answer: answer, Question: question.ID, Reason: reason})
			return
		}
		matched.Choice = question.Choices[index].ID
		matched.Text = question.Choices[index].Text
	}
	m.Answers = append(m.Answers, matched)
}

// choiceIndex goes by the text first, since an author may reorder choices by retyping them, and then by the id. It
// guesses at no spelling, because one letter may be all that parts right from wrong.
func choiceIndex(choices []lesson.Option, answer Answer) int {
	if i := slices.IndexFunc(choices, func(choice lesson.Option) bool { return choice.Text == answer.Text }); i >= 0 {
		return i
	}
	id := cmp.Or(answer.Choice, answer.Text)
	return slices.IndexFunc(choices, func(choice lesson.Option) bool { return choice.ID == id })
}

// A pairing gives each question at most one answer.
type pairing struct {
	questions []lesson.Question
	answerTo  []*Answer // for each question, or nil
	left      []Answer  // those that have no question yet
}

func newPairing(questions []lesson.Question, answers []Answer) *pairing {
	return &pairing{questions: questions, answerTo: make([]*Answer, len(questions)), left: answers}
}

// pair gives a question one of the answers that are left.
func (p *pairing) pair(question, leftIndex int) {
	p.answerTo[question] = new(p.left[leftIndex])
	p.left = slices.Delete(p.left, leftIndex, leftIndex+1)
}

// pairByWords pairs those whose words are the same, and are those of no other question or answer.
func (p *pairing) pairByWords() {
	questionCount, answerCount := map[string]int{}, map[string]int{}
	for _, question := range p.questions {
		questionCount[question.Ask]++
	}
	for _, answer := range p.left {
		answerCount[answer.Ask]++
	}

	for i, question := range p.questions {
		if questionCount[question.Ask] == 1 && answerCount[question.Ask] == 1 {
			p.pair(i, slices.IndexFunc(p.left, func(answer Answer) bool { return answer.Ask == question.Ask }))
		}
	}
}

// pairByID pairs those whose ids are the same, among some of the questions. It tells whether there were any.
func (p *pairing) pairByID(among func(question int) bool) (paired bool) {
	for i, question := range p.questions {
		found := slices.IndexFunc(p.left, func(answer Answer) bool { return answer.Question == question.ID })
		if p.answerTo[i] == nil && found >= 0 && among(i) {
			p.pair(i, found)
			paired = true
		}
	}
	return paired
}
