package levels

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// objects reads the list's items, a share on each core.
func (r *reader) objects(n *node, level *objects.Level) {
	const leastShare = 500
	shares := min(runtime.GOMAXPROCS(0), 1+len(n.kids)/leastShare)
	readers, found := make([]reader, shares), make([][]objects.Object, shares)
	memos := make([]*memo, len(n.kids))
	paramsMoved := r.memory != nil && r.memory.prepare(r.scope)
	var workers sync.WaitGroup
	for k := range readers {
		part := &readers[k]
		*part = reader{scope: objects.NewScope(r.scope.C), budget: r.budget, unread: map[string]bool{}, forms: map[*objects.Kind]*blank{}, memory: r.memory, paramsMoved: paramsMoved}
		maps.Copy(part.scope.Names, r.scope.Names)
		workers.Go(func() {
			for i := k * len(n.kids) / shares; i < (k+1)*len(n.kids)/shares && len(found[k]) <= objects.MaxObjects; i++ {
				part.entry = i
				found[k], memos[i] = part.remembered(n.kids[i].resolved(), found[k])
			}
		})
	}
	if workers.Wait(); r.memory != nil {
		r.memory.keep(n.kids, memos)
	}
	for _, part := range readers {
		r.faults, r.budget = append(r.faults, part.faults...), min(r.budget, part.budget)
		maps.Copy(r.unread, part.unread)
		r.files = append(r.files, part.files...)
	}
	if level.Objects = slices.Concat(found...); len(level.Objects) > objects.MaxObjects {
		r.entry, level.Objects = level.Objects[objects.MaxObjects].Base().Entry, nil
		r.fault(tooMany, objects.MaxObjects)
	}
}

const tooMany = "a level may have at most %d objects, with every member of a repeat counted"

// object appends the objects of one item: one, or the members of its repeat.
func (r *reader) object(n *node, into []objects.Object) []objects.Object {
	if n.kind != mapping {
		r.fault("an object needs its fields by name, as in {id: ball, kind: mover}")
		return into
	}
	pairs := r.pairsOf(n)
	before, first := r.failed, len(into)
	if kind := r.kind(pairs); kind != nil && findPair(pairs, "repeat") == nil {
		into = append(into, r.member(kind, pairs))
	} else if kind != nil {
		into = r.repeat(kind, pairs, into)
	}
	if r.failed == before {
		return into
	}
	// It stays in the level, so that its other faults are found too, unless even its id is unknown.
	if id := findPair(pairs, "id"); id != nil && len(into) == first {
		r.unread[id.value] = true
	}
	return slices.DeleteFunc(into, func(o objects.Object) bool { return o.Base().ID == "" })
}

func (r *reader) kind(pairs []pair) *objects.Kind {
	n, name := findPair(pairs, "kind"), ""
	if n == nil {
		r.fault("kind is missing: say what the object is; %s", objects.Suggest("", objects.KindNames))
		return nil
	}
	r.at("kind", func() {
		r.value(n, &objects.Field{Key: "kind", Value: objects.Choice{To: &name, Options: objects.KindNames}})
	})
	return objects.KindNamed(name)
}

func (r *reader) member(kind *objects.Kind, pairs []pair) objects.Object {
	form := r.forms[kind]
	if form == nil {
		form = &blank{Object: kind.New(), what: "a " + kind.Name}
		form.fields, r.forms[kind] = form.Fields(), form
		for i, f := range form.fields {
			if group, ok := f.Value.(objects.Group); ok {
				fields := group()
				form.fields[i].Value = objects.Group(func() []objects.Field { return fields })
			}
		}
	}
	o, before := kind.New(), r.scope.Evaluated
	objects.Assign(form.Object, o)
	r.fields(pairs, form.fields, form.what, "kind")
	objects.Assign(o, form.Object)
	o.Base().Entry = r.entry
	r.budget -= (r.scope.Evaluated - before) / 2 // about its numbers, names and signs
	return o
}

// A blank is filled in for each object of a kind, since listing the fields costs more than reading them.
type blank struct {
	objects.Object
	fields []objects.Field
	what   string
}

func (r *reader) repeat(kind *objects.Kind, pairs []pair, into []objects.Object) []objects.Object {
	outer := maps.Clone(r.scope.Names)
	defer func() { r.scope.Names = outer }()
	for _, index := range objects.RepeatIndexes {
		if _, taken := outer[index]; !taken {
			r.scope.Names[index] = 0
		}
	}
	before := r.failed
	pattern := r.member(kind, pairs)
	repeats, total := pattern.Base().Repeats, 1.0
	for _, repeat := range repeats {
		total *= repeat.Count
	}
	switch {
	case len(repeats) > len(objects.RepeatIndexes):
		r.at("repeat", func() { r.fault("repeat: it may have at most three items, one for each of i, j and k") })
	case total > objects.MaxObjects:
		r.at("repeat", func() { r.fault("repeat: %s", fmt.Sprintf(tooMany, objects.MaxObjects)) })
	}
	if r.failed > before || len(repeats) == 0 {
		return append(into, pattern)
	}
	for n := 0; n < int(total) && r.failed == before && r.budget >= 0; n++ {
		var shift spacetime.Vec3
		suffix := ""
		for axis, rest := len(repeats)-1, n; axis >= 0; axis-- {
			index := rest % int(repeats[axis].Count)
			rest /= int(repeats[axis].Count)
			r.scope.Names[objects.RepeatIndexes[axis]] = float64(index)
			shift, suffix = shift.Plus(float64(index), repeats[axis].Step), "."+strconv.Itoa(index)+suffix
		}
		r.budget -= len(pairs)
		member := r.member(kind, pairs)
		p := member.Base()
		p.ID, p.Position = p.ID+suffix, p.Position.Add(shift)
		into = append(into, member)
	}
	return into
}

// WithoutFaults is the level without the objects that have problems, or that need such an object. What is left can be
// simulated, which lets the editor show a level while it is being mended.
func WithoutFaults(level *objects.Level, problems Problems) *objects.Level {
	faults := make([]objects.Fault, len(problems))
	for i, p := range problems {
		faults[i] = p.Fault
	}
	sound := *level
	for round := 0; len(faults) > 0; round++ {
		if round == 8 { // each finds only so many, and nobody waits for them all
			sound.Objects = nil
		}
		bad := map[int]bool{}
		for _, f := range faults {
			bad[f.Entry] = true
		}
		if bad[objects.PlayerEntry] {
			sound.Player.Motion = objects.Motion{Position: sound.Player.Position}
		}
		sound.Objects = slices.DeleteFunc(slices.Clone(sound.Objects), func(o objects.Object) bool { return bad[o.Base().Entry] })
		faults = sound.Check(nil)
	}
	return &sound
}
