package objects

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestAnUpdatedIndexFindsWhatASearchDoesAndLeavesTheEarlierOneAlone(t *testing.T) {
	const idCount = 30

	random := rand.New(rand.NewPCG(1, 2))
	newProp := func() Object { return &Prop{Placed: Placed{ID: strconv.Itoa(random.IntN(idCount))}} }
	check := func(index *IDIndex, objects []Object) {
		var repeats []int
		for number := range idCount {
			id := strconv.Itoa(number)
			want := slices.IndexFunc(objects, func(o Object) bool { return o.Base().ID == id })
			if got, found := index.Place(id); found != (want >= 0) || (found && got != want) {
				t.Fatalf("%s is at %d, %v; want %d", id, got, found, want)
			}
		}
		for place, o := range objects {
			if index.Object(o.Base().ID) != o {
				repeats = append(repeats, place)
			}
		}
		if !slices.Equal(index.repeats, repeats) {
			t.Fatalf("the repeats are %v, want %v", index.repeats, repeats)
		}
	}

	objects := []Object{newProp()}
	index := (&Level{Objects: objects}).IDs()
	for range 1000 {
		edited := slices.Clone(objects)
		place := random.IntN(len(edited))
		switch choice := random.IntN(4); {
		case choice == 0:
			edited[place] = Clone(edited[place])
		case choice == 1:
			edited[place] = newProp()
		case choice == 2 && len(edited) > idCount/2:
			edited = slices.Delete(edited, place, place+1)
		default:
			edited = append(edited, newProp())[:min(len(edited)+1, idCount)]
		}

		next := index.updatedFor(edited)
		check(next, edited)
		check(index, objects)
		index, objects = next, edited
	}
}
