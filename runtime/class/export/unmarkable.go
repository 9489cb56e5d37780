package export

import (
	"fmt"
	"strings"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class"
)

// UnmarkableNotice names the questions of some levels that earn marks by being right, but do not say what is right. It
// is "" if there are none.
func UnmarkableNotice(handedOut ...*objects.Level) string {
	var asks []string
	for _, level := range handedOut {
		for i := range level.Questions {
			q := &level.Questions[i]
			if class.MarkedByProgram(q) && q.Stage != lesson.Predict && q.Marks > 0 && !q.HasRightAnswer() {
				asks = append(asks, "“"+strings.TrimSpace(prose.Parse(q.Ask, nil).Plain())+"”")
			}
		}
	}
	if asks == nil {
		return ""
	}
	const mostNamed = 3
	if len(asks) > mostNamed {
		asks = append(asks[:mostNamed], fmt.Sprint(len(asks)-mostNamed, " more"))
	}
	return fmt.Sprintf("There is no right answer yet for %s. Give one in the lesson before you mark.",
		strings.Join(asks, ", or for "))
}
