package objects

import (
	"maps"
	"slices"

	"slowlight/objects/lesson"
)

// An IDIndex finds a level's objects by their ids. It never changes, and so versions of a level may share one.
type IDIndex struct {
	objects []Object
	places  map[string]int // of the first object with each id
	// repeats are the places of the objects whose ids are those of earlier ones, in order.
	repeats []int
}

// IDs is the index of the level's objects. It costs little once the level has been checked.
func (l *Level) IDs() *IDIndex { return l.ids.updatedFor(l.Objects) }

// InheritIDs lets the level make its index from that of an earlier version.
func (l *Level) InheritIDs(earlier *Level) { l.ids = earlier.ids }

// Place is the index among the level's objects of the one with an id. The player is not among those.
func (x *IDIndex) Place(id string) (place int, found bool) {
	place, found = x.places[id]
	return place, found
}

// Object is the one with an id, or nil.
func (x *IDIndex) Object(id string) Object {
	if place, found := x.places[id]; found {
		return x.objects[place]
	}
	return nil
}

// FirstCovered is the object that a lesson means by a name, or the first member of the repeat that it means; or nil.
func (x *IDIndex) FirstCovered(name string) Object {
	if named := x.Object(name); named != nil {
		return named
	}
	for _, o := range x.objects {
		if lesson.Covers(name, o.Base().ID) {
			return o
		}
	}
	return nil
}

// updatedFor is the index of another list. Most edits change no id, or only add to the end, so it keeps what it has of
// the start that the two lists share. The receiver may be nil.
func (x *IDIndex) updatedFor(objects []Object) *IDIndex {
	shared := x.sharedStart(objects)
	next := &IDIndex{objects: objects}
	switch {
	case shared <= len(objects)/2:
		shared = 0
		next.places = make(map[string]int, len(objects))
	case shared == len(objects) && shared == len(x.objects):
		next.places, next.repeats = x.places, x.repeats
	default:
		next.places, next.repeats = x.upTo(shared)
	}

	for place := shared; place < len(objects); place++ {
		id := objects[place].Base().ID
		if _, isTaken := next.places[id]; isTaken {
			next.repeats = append(next.repeats, place)
		} else {
			next.places[id] = place
		}
	}
	return next
}

// sharedStart counts the objects at the start of a list that have the same ids as those of the index.
func (x *IDIndex) sharedStart(objects []Object) int {
	if x == nil {
		return 0
	}
	most := min(len(objects), len(x.objects))
	for i := range most {
		if objects[i] != x.objects[i] && objects[i].Base().ID != x.objects[i].Base().ID {
			return i
		}
	}
	return most
}

// upTo gives copies of the places and the repeats, without the objects from some place on.
func (x *IDIndex) upTo(end int) (places map[string]int, repeats []int) {
	places = maps.Clone(x.places)
	for _, o := range x.objects[end:] {
		if id := o.Base().ID; places[id] >= end {
			delete(places, id)
		}
	}
	kept, _ := slices.BinarySearch(x.repeats, end)
	return places, slices.Clone(x.repeats[:kept])
}
