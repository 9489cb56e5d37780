package marking

import (
	"cmp"
	"fmt"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class/grade"
)

// This file orders and names the questions as people know them. An id is for files: the editor's are like "q2-x7k".

var stageWords = map[string]string{
	lesson.Predict: "Prediction", lesson.Measure: "Measurement", lesson.Explain: "Explanation",
}

// partsAsAsked is in the order of the student's sheet, which is by stage. The puzzle is last.
func partsAsAsked(grading *grade.Grading) []grade.Part {
	place := func(part grade.Part) int {
		if part.Question == nil {
			return len(lesson.Stages)
		}
		return slices.Index(lesson.Stages, part.Question.Stage)
	}
	parts := grading.Parts()
	slices.SortStableFunc(parts, func(a, b grade.Part) int { return cmp.Compare(place(a), place(b)) })
	return parts
}

// partTitle numbers a question within its stage.
func partTitle(grading *grade.Grading, part grade.Part) string {
	if part.Question == nil {
		return puzzleTitle
	}
	number := 1
	for i := range part.Index {
		if grading.Level.Questions[i].Stage == part.Question.Stage {
			number++
		}
	}
	return fmt.Sprint(stageWords[part.Question.Stage], " ", number)
}

// PartName names a part in a list, with the start of its question.
func (s *Screen) PartName(part grade.Part) string {
	if part.Question == nil {
		return puzzleTitle
	}
	return partTitle(s.Grading, part) + ": " + OneLine(prose.Parse(part.Question.Ask, nil).Plain())
}
