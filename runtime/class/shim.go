package class

// Waiting is WithholdsResults.
//
//go:fix inline
func (s *Session) Waiting() bool { return s.WithholdsResults() }
