package limits

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// written is a number as the manual has it: with a comma between thousands, or if it is vast, as a power of ten.
func written(number float64) string {
	const vast = 1e15
	if number >= vast {
		return fmt.Sprint("1e", math.Round(math.Log10(number)))
	}

	digits := strconv.FormatInt(int64(number), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func TestTheManualsTableIsTheList(t *testing.T) {
	table := "| what | most |\n|---|---|\n"
	for _, limit := range All {
		table += fmt.Sprintf("| %s | %s |\n", limit.What, written(limit.Most))
	}

	page, err := os.ReadFile("../../docs/levels.md")
	if err != nil {
		t.Fatal(err)
	}
	_, after, found := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), table)
	if !found || strings.HasPrefix(after, "|") {
		t.Errorf("the table of limits in docs/levels.md should be:\n%s", table)
	}
}

func TestEachLimitIsEnforcedWhereItIsStated(t *testing.T) {
	for _, limit := range All {
		t.Run(limit.What, func(t *testing.T) {
			trial := trialOf(t, limit)
			if trial.try == nil {
				return
			}

			most := int(min(limit.Most, math.MaxInt32))
			name := trial.name
			if name == "" {
				name = strconv.Itoa(most)
			}
			if err := trial.try(t, most+1); !strings.Contains(fmt.Sprint(err), name) {
				t.Errorf("past it the error is %.300v, and does not name %s", err, name)
			}
			if trial.tooCostlyToReach {
				return
			}
			if err := trial.try(t, most); err != nil {
				t.Errorf("at it the error is %.300v", err)
			}
		})
	}
}
