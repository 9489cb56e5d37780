package sim

// A task is something to do at a world time. Its function may capture values and Refs, but no pointer to a Body or a
// Streak, which move when their lists grow.
type task struct {
	t      float64
	serial uint64 // breaks ties: first come, first served
	do     func(*Sim)
}

func (a *task) before(b *task) bool { return a.t < b.t || (a.t == b.t && a.serial < b.serial) }

// A queue is a binary heap of tasks, with the earliest first. container/heap would allocate for every task.
type queue []task

func (q *queue) push(added task) {
	*q = append(*q, added)
	heap := *q

	hole := len(heap) - 1
	for hole > 0 {
		parent := (hole - 1) / 2
		if !added.before(&heap[parent]) {
			break
		}
		heap[hole] = heap[parent]
		hole = parent
	}
	heap[hole] = added
}

// pop removes the earliest task, and returns it. The queue must not be empty.
func (q *queue) pop() task {
	heap := *q
	earliest := heap[0]
	last := heap[len(heap)-1]
	heap[len(heap)-1] = task{} // lets go of its function
	heap = heap[:len(heap)-1]
	*q = heap
	if len(heap) == 0 {
		return earliest
	}

	hole := 0
	for child := 1; child < len(heap); child = 2*hole + 1 {
		if child+1 < len(heap) && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&last) {
			break
		}
		heap[hole] = heap[child]
		hole = child
	}
	heap[hole] = last
	return earliest
}
