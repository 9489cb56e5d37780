package sim

// A task is something to do at a world time. Its function may capture only values and Refs.
type task struct {
	t     float64
	order uint64 // breaks ties: first come, first served
	do    func(*Sim)
}

func (a *task) before(b *task) bool { return a.t < b.t || (a.t == b.t && a.order < b.order) }

// queue is a binary heap. container/heap would allocate for every task.
type queue []task

func (q *queue) push(t task) {
	*q = append(*q, t)
	h, i := *q, len(*q)-1
	for ; i > 0 && t.before(&h[(i-1)/2]); i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = t
}

func (q *queue) pop() task {
	h := *q
	first, last := h[0], h[len(h)-1]
	h[len(h)-1] = task{}
	h = h[:len(h)-1]
	*q = h
	if len(h) == 0 {
		return first
	}
	i := 0
	for child := 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].before(&h[child]) {
			child++
		}
		if !h[child].before(&last) {
			break
		}
		h[i] = h[child]
	}
	h[i] = last
	return first
}
