package document

import (
	"fmt"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/quantity"
)

// An idPool hands out ids that no object has.
type idPool struct {
	objects    *objects.IDIndex
	taken      map[string]bool // besides the ids of those
	lastNumber map[string]int  // that was tried after each stem
}

func newNamePool(ids *objects.IDIndex) idPool {
	return idPool{objects: ids, taken: map[string]bool{}, lastNumber: map[string]int{}}
}

func (d *Document) newIDPool() idPool {
	pool := newNamePool(d.ids)
	pool.taken[objects.PlayerID] = true
	for entry, object := range d.firstObject {
		if object != nil && isRepeated(object) {
			pool.taken[d.ID(entry)] = true
		}
	}
	return pool
}

func (p idPool) isTaken(id string) bool { return p.taken[id] || p.objects.Object(id) != nil }

// take gives the wanted id if that is free, or else its stem with a free number: lamp, lamp2, lamp3.
func (p idPool) take(wanted string) string {
	const firstNumber = 2
	stem := strings.TrimRight(wanted, "0123456789")
	id := wanted
	for p.isTaken(id) {
		p.lastNumber[stem] = max(p.lastNumber[stem]+1, firstNumber)
		id = stem + strconv.Itoa(p.lastNumber[stem])
	}
	p.taken[id] = true
	return id
}

// Rename gives an entry another id, and changes every field and answer that names it.
func (d *Document) Rename(entry int, id string) error {
	oldID := d.ID(entry)
	if id != oldID && d.newIDPool().isTaken(id) {
		return fmt.Errorf("%q is the id of another object", id)
	}
	return d.Edit("Rename", func(draft *levels.Draft) {
		draft.Set(objectsPath.With(entry, "id"), levels.Quote(id))
		for _, r := range d.references() {
			if r.to == entry {
				draft.Set(r.path(), r.naming(id))
			}
		}
		d.renameInAnswers(draft, oldID, id)
	})
}

// renameInAnswers mends the formulas of questions and of the debrief, which name the objects that they read.
func (d *Document) renameInAnswers(draft *levels.Draft, oldID, newID string) {
	renameIn := func(formula string, path levels.Path) {
		if renamed := quantity.RenameIn(formula, oldID, newID); renamed != formula {
			draft.Set(path, levels.Quote(renamed))
		}
	}
	for i, question := range d.level.Questions {
		path := levels.Path{"questions", i}
		renameIn(question.Answer, path.With("answer"))
		for k, mistake := range question.Mistakes {
			renameIn(mistake.Answer, path.With("mistakes", k, "answer"))
		}
	}
	renameIn(d.level.Par.Score, levels.Path{"par", "score"})
	for i, finding := range d.level.Debrief.Findings {
		path := levels.Path{"debrief", "findings", i}
		renameIn(finding.If, path.With("if"))
		renameIn(finding.Headline, path.With("headline"))
		renameIn(finding.Say, path.With("say"))
	}
}
