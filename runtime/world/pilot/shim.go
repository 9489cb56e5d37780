package pilot

// Foul forwards to Violation.
//
//go:fix inline
type Foul = Violation
