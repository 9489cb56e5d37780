package pacer

import "time"

// A spareTimeMeter finds out whether there is time to draw a moving picture several times over. It says so after a good
// run of quick frames, and takes it back after a few slow ones.
type spareTimeMeter struct {
	enough bool
	score  int // from 0 to fullScore
}

const (
	fullScore   = 60            // the run of quick frames that it takes
	slowPenalty = fullScore / 4 // so four slow frames undo it

	// A frame is quick if it takes less than this with one sample, or with several. The gap between the two is wider
	// than the number of samples, so that adding them does not at once make frames slow.
	quickWithOneSample = time.Millisecond
	quickWithSeveral   = 9 * time.Millisecond
)

// add takes the time that a moving frame took.
func (m *spareTimeMeter) add(took time.Duration) {
	limit := quickWithOneSample
	if m.enough {
		limit = quickWithSeveral
	}
	if took < limit {
		m.score = min(m.score+1, fullScore)
	} else {
		m.score = max(m.score-slowPenalty, 0)
	}

	switch m.score {
	case fullScore:
		m.enough = true
	case 0:
		m.enough = false
	}
}
