package timeline

import (
	"errors"
	"fmt"

	"slowlight/objects/quantity"
)

// A FilmSpan is the world times, in seconds, between which a film runs.
type FilmSpan struct{ From, To float64 }

// ParseFilmSpan reads the two times as the user types them. The first may be before the timeline's start.
func (t *Timeline) ParseFilmSpan(fromText, toText string) (FilmSpan, error) {
	from, err := ParseTime(fromText)
	if err != nil {
		return FilmSpan{}, fmt.Errorf("From: %w", err) //nolint:staticcheck // it begins with a field's label
	}
	to, err := ParseTime(toText)
	if err != nil {
		return FilmSpan{}, fmt.Errorf("To: %w", err) //nolint:staticcheck // likewise
	}

	// The level's end is offered rounded, and must not be refused for that.
	const rounding = 1e-9

	switch earliest := min(t.start, t.earliest()); {
	case to <= from:
		return FilmSpan{}, errors.New("the film must end after it begins")
	case to > t.duration*(1+rounding):
		return FilmSpan{}, fmt.Errorf("the film cannot go past the level's end, at %s", quantity.ShownTime(t.duration))
	case from < earliest:
		return FilmSpan{}, fmt.Errorf("the film cannot begin before %s", quantity.ShownTime(earliest))
	}
	return FilmSpan{From: from, To: min(to, t.duration)}, nil
}
