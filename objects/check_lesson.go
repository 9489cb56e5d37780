package objects

import (
	"slices"

	"slowlight/objects/prose"
)

// CheckLesson finds what is wrong between the lesson and the rest. It names the questions that have no id, and
// adds the pictures of its texts to the Files.
func (l *Level) CheckLesson() []Fault {
	c := &checker{level: l, object: &Placed{Entry: LevelEntry}}
	l.NameQuestions()
	l.listLessonPictures()
	ids := l.IDs()
	l.Lesson.Check(lessonChecker{checker: c, ids: ids})

	for _, mention := range l.Mentions() {
		if mention.Name != PlayerID && ids.FirstCovered(mention.Name) == nil {
			c.fault(mention.Keys, "no object has the id %q", mention.Name)
		}
	}

	for _, p := range l.Params {
		if p.Personal && !p.Bounded() {
			c.fault([]any{"params", p.Name, "personal"}, "give it a min and a max to be drawn from")
		}
	}
	return c.faults
}

func (l *Level) listLessonPictures() {
	for _, passage := range l.Passages() {
		for _, name := range prose.Pictures(passage.Text) {
			use := FileUse{Entry: LevelEntry, Keys: passage.Keys, Name: name, InText: true}
			l.Files = append(slices.Clip(l.Files), use)
		}
	}
}

// A lessonChecker shows a level to its lesson's checks.
type lessonChecker struct {
	checker *checker
	ids     *IDIndex
}

func (c lessonChecker) HasObject(id string) bool {
	return id == PlayerID || c.ids.Object(id) != nil
}

func (c lessonChecker) ParamRange(name string) (least, most float64, ok bool) {
	p := c.checker.level.Param(name)
	if p == nil {
		return 0, 0, false
	}
	return p.Min, p.Max, true
}

func (c lessonChecker) Fault(keys []any, format string, args ...any) {
	c.checker.fault(keys, format, args...)
}
