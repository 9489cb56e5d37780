package wording

import (
	"strings"
	"testing"
)

func TestNoLineBreaksBetweenANumberAndItsUnit(t *testing.T) {
	for _, marked := range []string{"after 2.2~s, at 10~m/s or 450~nm", "~m/s. So", "2 ships and 3 more", " so it is"} {
		got := KeepUnits(strings.ReplaceAll(marked, "~", " "))
		if got != strings.ReplaceAll(marked, "~", NoBreakSpace) {
			t.Errorf("got %q, want %q", got, marked)
		}
	}
}
