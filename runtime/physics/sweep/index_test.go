package sweep

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func randomInCube(random *rand.Rand, half float64) Vec3 {
	share := spacetime.V(random.Float64(), random.Float64(), random.Float64())
	return share.Scale(2 * half).Sub(spacetime.Diagonal(half))
}

func randomBox(random *rand.Rand, ref Ref) Box {
	from := 40*random.Float64() - 20
	box := Box{
		Ref:  ref,
		From: from,
		To:   from + 30*random.Float64(),
		At:   Vec4{T: from, S: randomInCube(random, 15)},
		Half: randomInCube(random, 4).Abs(),
	}
	if random.IntN(3) > 0 {
		box.Beta = randomInCube(random, 0.57)
	}
	return box
}

// leastGap is how near two boxes come while both last, along the axis that parts them most. That is convex in time, so
// a ternary search finds it.
func leastGap(a, b *Box) float64 {
	gapAt := func(t float64) float64 {
		gaps := a.Centre(t).Sub(b.Centre(t)).Abs().Sub(a.Half).Sub(b.Half)
		return max(gaps.X, gaps.Y, gaps.Z)
	}
	t0, t1 := max(a.From, b.From), min(a.To, b.To)
	if t0 > t1 {
		return math.Inf(1)
	}
	for range 50 {
		third := (t1 - t0) / 3
		if gapAt(t0+third) < gapAt(t1-third) {
			t1 -= third
		} else {
			t0 += third
		}
	}
	return gapAt(t0)
}

func TestAnIndexFindsTheCurrentBoxesThatMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	var x Index
	var boxes []Box
	outOfDate := map[Ref]bool{}
	isCurrent := func(box *Box) bool { return !outOfDate[box.Ref] }

	meetings := 0
	for round := range 60 {
		added := random.IntN(12)
		if round%20 == 0 { // enough to make it sift its list
			added = 140
		}
		for range added {
			boxes = append(boxes, randomBox(random, Ref(len(boxes))))
			x.Add(boxes[len(boxes)-1], isCurrent)
			if random.IntN(3) == 0 {
				outOfDate[Ref(random.IntN(len(boxes)))] = true
			}
		}

		query := randomBox(random, Ref(-1))
		found := map[Ref]int{}
		x.Search(&query, float64(round)/2-15, isCurrent, func(box *Box) { found[box.Ref]++ })
		for i := range boxes {
			box := &boxes[i]
			mustFind := isCurrent(box) && leastGap(box, &query) < 0
			// A tree's bounds have no ends in time, so it may offer a box that would meet the query if it lasted.
			lasting := *box
			lasting.From, lasting.To = math.Inf(-1), math.Inf(1)
			mayFind := isCurrent(box) && box.From <= query.To && box.To >= query.From && leastGap(&lasting, &query) < 0

			times := found[box.Ref]
			if times > 1 || (times == 0 && mustFind) || (times == 1 && !mayFind) {
				t.Fatalf("%+v was found %d times for %+v", box, times, query)
			}
			meetings += times
		}
	}
	if meetings < 200 || len(x.trees) == 0 {
		t.Errorf("the test saw only %d meetings, and %d trees", meetings, len(x.trees))
	}
}

func TestATreeSparesMostOfTheWork(t *testing.T) {
	const count = 1024
	var boxes []Box
	for _, i := range rand.New(rand.NewPCG(3, 0)).Perm(count) {
		at := Vec4{S: Vec3{Z: float64(i)}}
		boxes = append(boxes, Box{Ref: Ref(i), To: 1, At: at, Half: spacetime.Diagonal(0.1)})
	}
	tr := newTree(boxes, 0)

	found := Ref(-1)
	visits := tr.Search(&Box{To: 1, At: Vec4{S: Vec3{Z: 700}}}, func(box *Box) { found = box.Ref })
	if want := 1 + 2*int(math.Log2(count)); found != 700 || visits != want { // the root, and both children on the way
		t.Errorf("found %d in %d visits, want %d", found, visits, want)
	}
}
