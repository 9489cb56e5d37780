package levels

import (
	"reflect"
	"strings"
	"testing"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
)

// A form is a small file that is not a level.
type form struct {
	format  float64
	name    string
	answers []answer
}

type answer struct {
	text string
	sure bool
}

func (f *form) fields() []field.Field {
	answerFields := func(a *answer) []field.Field {
		return []field.Field{
			{Key: "text", Value: field.Text{To: &a.text}},
			{Key: "sure", Value: field.Flag{To: &a.sure}},
		}
	}
	return []field.Field{
		{Key: "form", Value: field.Number{To: &f.format, Dimension: quantity.Pure, Range: field.Positive}},
		{Key: "name", Value: field.Text{To: &f.name}},
		{Key: "answers", Value: field.ListOf(&f.answers, answer{}, answerFields)},
	}
}

func TestWrittenFieldsReadBack(t *testing.T) {
	written := form{format: 1, answers: []answer{{text: "a: b", sure: true}, {text: "c"}}}
	text := string(Write(written.fields()))
	if want := "form: 1\nanswers:\n  - {text: \"a: b\", sure: true}\n  - {text: c}\n"; text != want {
		t.Errorf("got %q, want %q", text, want)
	}

	var got form
	problems := mustParse(t, text).ReadInto(got.fields(), "a form", 1)
	if problems != nil || !reflect.DeepEqual(got, written) {
		t.Errorf("got %+v, %v", got, problems)
	}
}

func TestAnotherSortOfFileOrANewerOneIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"format: 1":       "f:1:1: this is not a form",
		"form: 2\nnew: 1": "f:1:7: form: this is from a newer Slowlight",
	} {
		problems := mustParse(t, text).ReadInto(new(form).fields(), "a form", 1)
		if len(problems) != 1 || !strings.HasPrefix(problems.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}
