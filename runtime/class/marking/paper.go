package marking

import (
	"fmt"
	"path"
	"strings"

	"slowlight/runtime/class/grade"
)

// This file puts into words what holds for a whole paper.

// A Row is a paper in the screen's list.
type Row struct {
	Name string
	// Marks is its total or, while the screen shows OnePart, what that part has earned.
	Marks string
	State State
}

// A State is how far a paper's marking has come.
type State uint8

const (
	Done     State = iota
	ToMark         // an answer needs the teacher
	ToCheck        // it has Warnings
	SetAside       // it does not count
)

// Row describes one of the Papers.
func (s *Screen) Row(paperIndex int) Row {
	paper := s.Papers[paperIndex]
	row := Row{Name: paper.Label()}
	if paperIndex >= s.students {
		return Row{Name: OneLine(path.Base(paper.File.Name)), State: SetAside}
	}
	if !paper.Marked {
		row.State = ToCheck
		return row
	}

	isNeeded := s.countNeeded(paperIndex) > 0
	row.Marks = Total(s.Grading, paper)
	if s.OnePart && s.Parts != nil {
		part := s.Parts[s.PartIndex]
		isNeeded = s.needsTeacher(paperIndex, s.PartIndex)
		row.Marks = outOf(s.Grading.Score(paper, part).Earned, part.Worth)
		if isNeeded {
			row.Marks = ""
		}
	}
	if isNeeded {
		row.State = ToMark
	} else if Warnings(paper) != nil {
		row.State = ToCheck
	}
	return row
}

// Total writes a paper's marks, as in "3 of 4".
func Total(grading *grade.Grading, paper *grade.Paper) string {
	return outOf(grading.Total(paper), grading.OutOf())
}

func outOf(earned, worth float64) string { return Number(earned) + " of " + Number(worth) }

// Origin says where a paper has come from.
func Origin(paper *grade.Paper) string {
	facts := []string{paper.File.Name}
	if paper.File.Sender.Late {
		facts = append(facts, "late, by "+paper.File.Sender.Platform)
	}
	if paper.Marked && paper.WrongVersion {
		facts = append(facts, "made for another version of the level")
	}
	return strings.Join(facts, " · ")
}

// Warnings are what the teacher should know of a paper before they rely on its total.
func Warnings(paper *grade.Paper) []string {
	var warnings []string
	if paper.ReplacedBy != "" {
		warnings = append(warnings, "It does not count, since "+paper.ReplacedBy+" is later.")
	}
	for _, problem := range paper.ProblemsOfWhole {
		warnings = append(warnings, "Problem: "+problem+".")
	}
	if paper.Refused != nil {
		changes := strings.Join(paper.Refused, "; ")
		warnings = append(warnings, "It changes what is locked, which was ignored: "+changes+".")
	}
	warnings = append(warnings, describeLikenesses(paper.Likenesses)...)

	const mostWarnings = 4 // so that they leave room for the answers
	return firstLines(warnings, mostWarnings)
}

// describeLikenesses has a sentence for each sort of them.
func describeLikenesses(likenesses []grade.Likeness) []string {
	var sorts []string
	others := map[string][]string{}
	for _, likeness := range likenesses {
		if others[likeness.What] == nil {
			sorts = append(sorts, likeness.What)
		}
		others[likeness.What] = append(others[likeness.What], likeness.With)
	}

	var sentences []string
	for _, what := range sorts {
		sentences = append(sentences, "It has "+what+" as "+strings.Join(others[what], ", ")+".")
	}
	return sentences
}

// Experiment lists what a student has done besides answering: their settings, their changes and their notebook.
func Experiment(paper *grade.Paper) []string {
	var lines []string
	if !paper.Marked {
		return nil
	}
	if len(paper.Set) > 0 {
		lines = append(lines, "Left at "+paper.Set.String())
	}
	for _, change := range paper.Changes {
		if change.Value == "" {
			lines = append(lines, "Removed "+change.String())
		} else {
			lines = append(lines, fmt.Sprintf("Set %s to %s", change, OneLine(change.Value)))
		}
	}
	for _, note := range paper.Notes {
		line := strings.TrimSpace(fmt.Sprintf("Noted %s = %s %s", note.What, note.Value, note.Unit))
		if note.Frame != "" {
			line += ", in " + note.Frame
		}
		if len(note.Set) > 0 {
			line += ", at " + note.Set.String()
		}
		lines = append(lines, line)
	}

	const mostLines = 40 // the student's own window has them all
	return firstLines(lines, mostLines)
}

// firstLines cuts a list short, and each of its lines, since a hand-in may hold a megabyte of anything.
func firstLines(lines []string, most int) []string {
	const mostCharacters = 400

	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("And %d more.", len(lines)-most))
	}
	for i, line := range lines {
		lines[i] = shortened(line, mostCharacters)
	}
	return lines
}
