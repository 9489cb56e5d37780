package caption

// A Confirmation is a question whose answers are to proceed, or to cancel.
type Confirmation struct {
	Title, Text string
	Proceed     string // the label of the button that agrees
}

// ForgetWins is what a menu asks before it clears the player's progress.
var ForgetWins = Confirmation{
	Title:   "Forget my wins",
	Text:    "Your stars and best scores will be forgotten.\nYour hand-ins, and the runs in them, are kept.",
	Proceed: "Forget them",
}
