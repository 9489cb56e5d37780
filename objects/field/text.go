package field

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
)

// Text is a string. In a repeat, {i}, {j} and {k} stand for the member's place. Outside Prose, {= FORMULA} stands for
// the formula's value.
type Text struct {
	To  *string
	Use TextUse
}

// TextUse says what a Text means.
type TextUse uint8

const (
	Words     TextUse = iota // a title or a label
	Prose                    // some sentences
	OwnID                    // an object's own id
	Reference                // another object's id
	ImageFile                // a picture below the level's folder
	ModelFile                // a model below the level's folder
)

// MaxText is the most bytes in a text.
const MaxText = 10_000

// RepeatIndexes are the names that hold a member's place in each direction of its repeat, from 0.
var RepeatIndexes = []string{"i", "j", "k"}

// NamesFile tells whether the text is the name of a file.
func (t Text) NamesFile() bool { return t.Use == ImageFile || t.Use == ModelFile }

func (t Text) Describe() string {
	switch t.Use {
	case OwnID:
		return "a name"
	case Reference:
		return "an id"
	case ImageFile:
		return "a PNG, JPEG or WebP file"
	case ModelFile:
		return "a GLB, glTF, OBJ or STL file"
	}
	return "text"
}

// Parse sets the variable even if a formula in the text fails, so that such an object still has an id.
func (t Text) Parse(text string, scope *quantity.Scope) error {
	isName := t.Use != Words && t.Use != Prose
	switch {
	case len(text) > MaxText:
		return fmt.Errorf("a text may have at most %d bytes", MaxText)
	case isName && strings.TrimSpace(text) == "":
		return fmt.Errorf("it is empty: write %s", t.Describe())
	case t.Use == OwnID && strings.ContainsAny(text, "/\n"):
		return errors.New("an id is one line with no / in it: a sender's bodies are named with /")
	}

	if isName {
		text = strings.TrimSpace(text)
	}
	text = fillRepeatIndexes(text, scope)
	var err error
	if t.Use != Prose {
		text, err = fillFormulas(text, scope.Evaluate, quantity.Tidy)
	}
	*t.To = text
	return err
}

func (t Text) Format(*quantity.Scope) string { return *t.To }

// fillRepeatIndexes replaces {i}, {j} and {k}, where the scope has those names.
func fillRepeatIndexes(text string, scope *quantity.Scope) string {
	if !strings.Contains(text, "{") {
		return text
	}
	for _, name := range RepeatIndexes {
		if index, ok := scope.Names[name]; ok {
			text = strings.ReplaceAll(text, "{"+name+"}", quantity.Tidy(index))
		}
	}
	return text
}

var inlineFormula = pattern.Lazy(`\{=[^{}]*}`)

// fillFormulas replaces each {= FORMULA} by its value, or by 0 if it fails. The error is that of the first to fail.
func fillFormulas(text string, evaluate func(string) (float64, error), write func(float64) string) (string, error) {
	if !strings.Contains(text, "{=") {
		return text, nil
	}
	var firstErr error
	text = inlineFormula().ReplaceAllStringFunc(text, func(braced string) string {
		x, err := evaluate(strings.TrimSuffix(strings.TrimPrefix(braced, "{="), "}"))
		firstErr = cmp.Or(firstErr, err)
		return write(x)
	})
	return text, firstErr
}

// A Formula is kept as text, for [quantity.Scope.Answer] to work out once there is a run to take readings from.
type Formula struct{ To *string }

func (Formula) Describe() string { return "a formula" }

func (f Formula) Parse(text string, scope *quantity.Scope) error {
	if err := scope.CheckAnswer(text); err != nil {
		return err
	}
	*f.To = text
	return nil
}

func (f Formula) Format(*quantity.Scope) string { return *f.To }

// A Recording is a recorded run, packed into letters and digits.
type Recording struct{ To *string }

// maxRecording is the most characters in one.
const maxRecording = 900_000

func (Recording) Describe() string { return "a recorded run" }

func (r Recording) Parse(text string, _ *quantity.Scope) error {
	if len(text) > maxRecording {
		return fmt.Errorf("a recorded run may have at most %d characters", maxRecording)
	}
	*r.To = strings.Join(strings.Fields(text), "") // mail may have broken its line
	return nil
}

func (r Recording) Format(*quantity.Scope) string { return *r.To }
