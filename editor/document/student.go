package document

import (
	"errors"
	"strings"

	"slowlight/runtime/class"
)

// ForStudent is a session's level with the hand-in's changes, under the level's locks. There is always a document.
// The changes that the locks refuse are left out, and named in its Refusal. Any other fault is among its Problems.
func ForStudent(session *class.Session) *Document {
	plan, refused, _ := session.StudentCopy(session.HandIn)

	path := ""
	if plan.Assets.Folder() != "" { // only so that a saved copy takes its pictures along
		path = plan.Source.Name
	}
	doc := New(plan.Source, path)
	doc.assets = plan.Assets
	doc.Locks = session.Locks
	doc.SetParams(plan.Settings)
	if refused != nil {
		doc.Refusal = errors.New(
			"the hand-in changes what is locked, and those changes are left out: " + strings.Join(refused, "; "))
	}
	return doc
}
