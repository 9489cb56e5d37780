package field

import "slowlight/objects/quantity"

// A Condition is kept as text, for [quantity.Scope.Holds] to work out once there is a run to take readings from.
type Condition struct{ To *string }

func (Condition) Describe() string { return "a condition" }

func (c Condition) Parse(text string, scope *quantity.Scope) error {
	_, err := scope.Holds(text, func(string) (float64, error) { return 1, nil })
	if err != nil && !quantity.IsNotFinite(err) { // the true readings may well give it a value
		return err
	}
	*c.To = text
	return nil
}

func (c Condition) Format(*quantity.Scope) string { return *c.To }

// A Sentence is text in which each {= FORMULA} may hold readings, and so is kept until there is a run.
type Sentence struct{ To *string }

func (Sentence) Describe() string { return "text" }

func (s Sentence) Parse(text string, scope *quantity.Scope) error {
	if err := (Text{To: s.To, Use: Prose}).Parse(text, scope); err != nil {
		return err
	}
	_, err := FillSentence(text, func(formula string) (float64, error) { return 1, scope.CheckAnswer(formula) })
	return err
}

func (s Sentence) Format(*quantity.Scope) string { return *s.To }

// FillSentence replaces each {= FORMULA} by its value, in brief. The error is that of the first to fail.
func FillSentence(text string, evaluate func(formula string) (float64, error)) (string, error) {
	return fillFormulas(text, evaluate, quantity.Brief)
}
