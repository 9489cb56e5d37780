package text

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// A run is a part of a line that goes one way, by the numbers of its runes.
type run struct {
	start, end  int
	rightToLeft bool
}

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

// isRightToLeft tells by its first letter which way a text is read.
func isRightToLeft(text string) bool {
	for _, r := range text {
		switch classOf(r) {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}

// visualRuns cuts a line into runs, and lists them from left to right. Explicit embeddings, which only control
// characters make, may come out in the wrong order, since the bidi package tells directions but not levels.
func visualRuns(line []rune, rightToLeft bool) []run {
	runs := logicalRuns(line, rightToLeft)
	if rightToLeft {
		slices.Reverse(runs)
		return runs
	}

	// In a line that is read from the left, each phrase that is read from the right turns round, with its numbers.
	var ordered, phrase []run
	for _, r := range runs {
		if r.rightToLeft {
			phrase = slices.Insert(phrase, 0, r)
			continue
		}
		if phrase != nil {
			number := run{start: r.start, end: r.start + leadingNumber(line[r.start:r.end])}
			if number.end > number.start {
				phrase = slices.Insert(phrase, 0, number)
			}
			r.start = number.end
		}
		if r.end > r.start {
			ordered = append(append(ordered, phrase...), r)
			phrase = nil
		}
	}
	return append(ordered, phrase...)
}

// logicalRuns lists a line's runs in the order of reading.
func logicalRuns(line []rune, rightToLeft bool) []run {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}

	var paragraph bidi.Paragraph
	_, readErr := paragraph.SetString(string(line), bidi.DefaultDirection(direction))
	order, err := paragraph.Order()
	if readErr != nil || err != nil {
		return []run{{end: len(line), rightToLeft: rightToLeft}}
	}

	runs := make([]run, order.NumRuns())
	for i := range runs {
		found := order.Run(i)
		first, last := found.Pos()
		runs[i] = run{start: first, end: last + 1, rightToLeft: found.Direction() == bidi.RightToLeft}
	}
	return runs
}

// leadingNumber is the length of the number, with any sign such as %, that comes before a run's first letter.
func leadingNumber(runes []rune) int {
	length := 0
	for i, r := range runes {
		switch classOf(r) {
		case bidi.L:
			return length
		case bidi.EN, bidi.AN:
			length = i + 1
		case bidi.ET, bidi.NSM:
			if length == i {
				length++
			}
		}
	}
	return length
}
