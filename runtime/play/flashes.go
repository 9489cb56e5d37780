package play

import "math"

// A flashMeter finds light that flashes more than three times a second (WCAG 2.3.1), from the picture's mean brightness.
type flashMeter struct {
	now, peak float64
	rising    bool
	turns     [6]float64 // when the last changes of direction were seen; a flash has two
	next      int
	until     float64 // it flashes
}

// flashing takes a picture that came some seconds after the last.
func (m *flashMeter) flashing(brightness, elapsed float64) bool {
	// A tenth of white, over a quarter of the 10° in the middle of the sight, is about this much of a whole screen.
	const change, memory = 0.01, 1.5
	m.now += elapsed
	if gain := brightness - m.peak; (gain > 0) == m.rising {
		m.peak = brightness
	} else if math.Abs(gain) > max(change, 0.04*m.peak) {
		m.rising, m.peak = !m.rising, brightness
		if oldest := m.turns[m.next]; oldest > 0 && m.now-oldest < 1 {
			m.until = m.now + memory
		}
		m.turns[m.next], m.next = m.now, (m.next+1)%len(m.turns)
	}
	return m.now < m.until
}
