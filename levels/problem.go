package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"slowlight/objects"
)

// A Problem is a fault with its place in a file. Lines and columns count from 1, and columns count characters.
type Problem struct {
	objects.Fault
	File         string
	Line, Column int
}

func (p Problem) Error() string {
	if p.IsWarning {
		return fmt.Sprintf("%s:%d:%d: warning: %s", p.File, p.Line, p.Column, p.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
}

// Problems is everything that is wrong with a file, in the order of its lines.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err is the problems as an error, which is nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// problemAt places a fault at an offset of a file's text.
func problemAt(file, text string, offset int, fault objects.Fault) Problem {
	before := text[:min(offset, len(text))]
	lineBreaks := max(strings.Count(before, "\n"), strings.Count(before, "\r")) // of LF, CRLF or CR
	onLine := before[lineStart(before, len(before)):]
	return Problem{Fault: fault, File: file, Line: lineBreaks + 1, Column: utf8.RuneCountInString(onLine) + 1}
}

// fileProblem is the error of a file that cannot be read as far as its objects.
func fileProblem(file, text string, offset int, message string) Problems {
	return Problems{problemAt(file, text, offset, objects.Fault{Entry: objects.LevelEntry, Message: message})}
}

// Explain gives faults their lines. The members of a repeat share one entry, and so of the faults about one field at
// one place only the first is kept.
func (s *Source) Explain(faults []objects.Fault) Problems {
	if len(faults) == 0 {
		return nil
	}

	type place struct {
		offset  int
		subject string
	}
	seen := map[place]bool{}
	root := s.tree()
	var problems Problems
	for _, fault := range faults {
		subject, _, _ := strings.Cut(fault.Message, ":") // most messages start with a field's key
		here := place{offset: root.offsetOf(EntryPath(fault.Entry).With(fault.Keys...)), subject: subject}
		if !seen[here] {
			seen[here] = true
			problems = append(problems, problemAt(s.Name, s.text, here.offset, fault))
		}
	}

	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return problems
}

// maxRemovalRounds bounds the wait for WithoutFaults. A check reports only so many faults, and each removal may break
// the objects that named what went, so a large level could need very many rounds. After these, only a plain player is
// left.
const maxRemovalRounds = 8

// WithoutFaults is the level without the objects that have problems, or that need such an object. What is left can be
// simulated, which lets the editor show a level while it is being mended.
func WithoutFaults(level *objects.Level, problems Problems) *objects.Level {
	faults := make([]objects.Fault, len(problems))
	for i, p := range problems {
		faults[i] = p.Fault
	}

	rest := *level
	for round := 0; len(faults) > 0; round++ {
		if round == maxRemovalRounds {
			rest.Objects = nil
			rest.Player = objects.NewLevel().Player
			rest.Player.Position = level.Player.Position
			break
		}

		faulty := map[int]bool{}
		for _, fault := range faults {
			faulty[fault.Entry] = true
			if fault.Entry == objects.PlayerEntry {
				dropFromPlayer(&rest.Player, fault)
			}
		}
		isFaulty := func(o objects.Object) bool { return faulty[o.Base().Entry] }
		rest.Objects = slices.DeleteFunc(slices.Clone(rest.Objects), isFaulty)
		faults = rest.Check(nil)
	}
	return &rest
}

// dropFromPlayer takes away what a fault is about, since a level cannot do without its player. Unless that is one field
// that stands alone, the player is left at rest.
func dropFromPlayer(player *objects.Player, fault objects.Fault) {
	switch {
	case slices.Contains(fault.Keys, "track"):
		player.Track = ""
	case slices.Contains(fault.Keys, "walk"):
		player.Walk = false
	default:
		player.Motion = objects.Motion{Position: player.Position}
	}
}
