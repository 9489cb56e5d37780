package grade

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"slowlight/runtime/class"
	"slowlight/runtime/world/pilot"
)

// A signature is something that the papers of two honest students never share.
type signature struct {
	what  string // as in "the same run"
	value any
}

// A Likeness is something that a paper shares with another student's, or with the level.
type Likeness struct {
	What string // as in "the same run"
	With string // a student, or one of the level's runs
}

const sameRun = "the same run"

func (g *Grading) signatures(paper *Paper) []signature {
	// Nobody writes more bytes than this alike by chance, not counting spaces. It is about 15 words.
	const longestCoincidence = 64

	signatures := []signature{{what: "the same student", value: paper.identity()}}
	if id := class.NormalName(paper.StudentID); id != "" {
		signatures = append(signatures, signature{what: "the same typed id", value: id})
	}
	if paper.Saved != "" {
		value := class.NormalName(paper.Student) + " " + paper.Saved
		signatures = append(signatures, signature{what: "the same name and time of saving", value: value})
	}
	if paper.runDigest != "" {
		signatures = append(signatures, signature{what: sameRun, value: paper.runDigest})
	}

	for i, response := range paper.Responses {
		text := strings.Map(dropUnseen, class.NormalName(response.Answer.Text))
		if g.Level.Questions[i].Choices == nil && len(text) > longestCoincidence {
			signatures = append(signatures, signature{what: "the same long answer", value: text})
		}
	}
	return signatures
}

// dropUnseen is for strings.Map. It drops spaces, and characters that take no room.
func dropUnseen(character rune) rune {
	if unicode.IsSpace(character) || unicode.Is(unicode.Cf, character) {
		return -1
	}
	return character
}

// findDuplicates notes in each paper what it shares with an earlier one, or with the level.
func (g *Grading) findDuplicates() {
	ownRuns := map[signature]string{}
	for _, name := range []string{class.SolutionRun, class.NaiveRun} {
		packedRun, _ := class.NamedRun(g.Level, name)
		ownRuns[signature{what: sameRun, value: digestOfRun(packedRun)}] = fmt.Sprintf("the level's own %s run", name)
	}

	firstSeenIn := map[signature]*Paper{}
	for i := range g.Papers {
		paper := &g.Papers[i]
		if !paper.Marked {
			continue
		}
		for _, signature := range g.signatures(paper) {
			ownRun, first := ownRuns[signature], firstSeenIn[signature]
			switch {
			case ownRun != "":
				paper.Duplicates = appendNew(paper.Duplicates, ownRun)
				paper.Likenesses = appendNew(paper.Likenesses, Likeness{What: "the same steps", With: ownRun})
			case first == nil:
				firstSeenIn[signature] = paper
			case first != paper:
				paper.Duplicates = appendNew(paper.Duplicates, first.File.Name)
				noteLikeness(first, paper, signature.what)
			}
		}
	}
}

// noteLikeness tells both of two students' papers, since the order of the files does not say who copied.
func noteLikeness(a, b *Paper, what string) {
	if a.identity() != b.identity() {
		a.Likenesses = appendNew(a.Likenesses, Likeness{What: what, With: b.Label()})
		b.Likenesses = appendNew(b.Likenesses, Likeness{What: what, With: a.Label()})
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// digestOfRun is the same for runs with the same steps, however they are packed, wherever the player looked and
// whenever they stopped. It is "" for a run that cannot be read or does nothing.
func digestOfRun(packedRun string) string {
	recording, err := pilot.Unpack(packedRun)
	if err != nil || len(recording.Steps) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, step := range recording.Steps {
		numbers := []float64{step.Tau, float64(step.Verb), step.Vector.X, step.Vector.Y, step.Vector.Z}
		_ = binary.Write(hash, binary.LittleEndian, numbers) // a hash takes everything
		fmt.Fprintln(hash, step.Target)
	}
	return string(hash.Sum(nil))
}
