package objects

// stopInputName is the input of a wire that puts out a fuse, or stops a gate.
const stopInputName = "stop"

// A countdownState is what a gate and a fuse remember of their timer, in metres of their proper time.
type countdownState struct {
	due       float64 // the firing that it shows; 0 until there is one
	stopped   bool
	stoppedAt float64
}

// stop freezes it for good.
func (s *countdownState) stop(tau float64) {
	if !s.stopped {
		s.stopped = true
		s.stoppedAt = tau
	}
}

// left is the countdown of a timer that runs for some span.
func (s *countdownState) left(tau, span float64) (left float64, running bool) {
	if s.due <= 0 || tau < s.due-span {
		return 0, false
	}
	if s.stopped {
		tau = min(tau, s.stoppedAt)
	}
	return max(s.due-tau, 0), true
}
