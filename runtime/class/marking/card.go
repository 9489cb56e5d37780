package marking

import (
	"fmt"
	"strconv"
	"strings"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
	"slowlight/runtime/class"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/world"
)

// A Card is one part of one paper in words, which suit both the teacher and the student.
type Card struct {
	Title string // such as "Measurement 2"
	Ask   prose.Text
	// Answer is the student's, and Expected the right one or "".
	Answer, Expected string
	Outcome          Outcome
	// Remarks say how the answer was given, and why it earns what it does.
	Remarks []string
	// Verdict tells the student whether a prediction held, or is "".
	Verdict string
	// Why is what the level teaches after the answer. Of an explanation it is the model answer.
	Why      prose.Text
	WhyTitle string
	Score    grade.Score
	Worth    float64
}

// An Outcome is what has become of an answer.
type Outcome uint8

const (
	Blank     Outcome = iota
	Right             // it has earned all its marks
	Partly            // the teacher has given it some of them
	Wrong             // it has earned none
	InTime            // a prediction, which earns its marks right or wrong
	TooLate           // a prediction that was made after the first run
	Waiting           // an explanation that the teacher has yet to mark
	Unjudged          // the program could not judge it, so the teacher should
	Uncounted         // it is worth no marks, and is neither right nor wrong
)

var outcomeWords = map[Outcome]string{
	Blank: "No answer", Right: "Right", Partly: "Partly right", Wrong: "Wrong", InTime: "Made in time",
	TooLate: "Made after the first run", Waiting: "Not marked yet", Unjudged: "Could not be marked", Uncounted: "Given",
}

func (o Outcome) String() string { return outcomeWords[o] }

// NeedsTeacher tells whether the answer has no marks to rely on until the teacher gives some.
func (o Outcome) NeedsTeacher() bool { return o == Waiting || o == Unjudged }

const (
	puzzleTitle = "The run"
	puzzleAsk   = "Win the puzzle."
	// shownDigits is more than any tolerance asks for.
	shownDigits = 5
)

// Number writes marks, or a value.
func Number(value float64) string { return quantity.Short(value, shownDigits) }

// OneLine is the start of a text, for a list.
func OneLine(text string) string {
	const mostCharacters = 60
	return shortened(text, mostCharacters)
}

func shortened(text string, mostCharacters int) string {
	line := []rune(spelling.SingleSpaced(text))
	if len(line) <= mostCharacters {
		return string(line)
	}
	return string(line[:mostCharacters]) + "…"
}

// CardOf describes a part of a paper that is Marked.
func CardOf(grading *grade.Grading, paper *grade.Paper, part grade.Part) Card {
	var card Card
	if part.Question == nil {
		card = runCard(paper)
	} else {
		card = questionCard(grading.Plan(), part.Question, paper.Responses[part.Index])
	}
	card.Title = partTitle(grading, part)
	card.Score = grading.Score(paper, part)
	card.Worth = part.Worth
	card.Outcome = outcomeOf(paper, part, card.Score)

	if card.Outcome == Unjudged && part.Question != nil && !part.Question.HasRightAnswer() {
		card.remark("The lesson has no right answer for this question.")
	}
	isOverruled := card.Score.Typed != "" && !part.ByTeacher && card.Score.Earned != card.Score.ByProgram
	if isOverruled {
		card.remark("Marked by hand. The program gave %s.", Number(card.Score.ByProgram))
	}
	if card.Score.Typed == "" && card.Score.TypedBefore != "" {
		card.remark("An answer in another hand-in was given %s.", card.Score.TypedBefore)
	}
	if !grading.InTotal(part) {
		card.remark("This question is not in the total until someone's answer has been given marks.")
	}
	return card
}

func (c *Card) remark(format string, values ...any) {
	c.Remarks = append(c.Remarks, fmt.Sprintf(format, values...))
}

// outcomeOf goes by the teacher's marks, if there are any, and else by the program's.
func outcomeOf(paper *grade.Paper, part grade.Part, score grade.Score) Outcome {
	switch {
	case score.Typed != "" && score.Earned == part.Worth:
		return Right
	case score.Typed != "" && score.Earned > 0:
		return Partly
	case score.Typed != "":
		return Wrong
	case score.Waiting:
		return Waiting
	case part.Question == nil:
		return outcomeOfRun(paper)
	}

	answer, mark := paper.Responses[part.Index].Answer, paper.Responses[part.Index].Mark
	isPrediction := part.Question.Stage == lesson.Predict
	switch {
	case strings.TrimSpace(answer.Text) == "":
		return Blank
	case isPrediction && answer.Late:
		return TooLate
	case isPrediction && mark.Earned == part.Worth:
		return InTime
	case mark.Problem != nil || (!mark.Known && part.Worth > 0):
		return Unjudged
	case !mark.Known:
		return Uncounted
	case mark.Right:
		return Right
	}
	return Wrong
}

func outcomeOfRun(paper *grade.Paper) Outcome {
	switch {
	case paper.Won():
		return Right
	case paper.RunProblem != nil:
		return Unjudged
	case paper.Run == "":
		return Blank
	}
	return Wrong
}

func runCard(paper *grade.Paper) Card {
	card := Card{Ask: prose.Literal(puzzleAsk)}
	switch {
	case paper.RunProblem != nil:
		card.remark("%s", wording.Sentence(paper.RunProblem))
	case paper.Reason != "" || paper.Won():
		card.Answer = strings.TrimSpace(fmt.Sprintf("It %ss. %s", paper.Verdict, paper.Reason))
	case paper.Run != "":
		card.Answer = "It does not win."
	}
	return card
}

func questionCard(plan world.Plan, question *lesson.Question, response grade.Response) Card {
	answer, mark := response.Answer, response.Mark
	marker := class.Marker{Plan: plan}
	read := func(text string) prose.Text { return marker.ReadText(text, question, response.Settings) }

	card := Card{
		Ask:      read(question.Ask),
		Answer:   strings.TrimSpace(answer.Text),
		Expected: prose.ParseLine(strings.Join(question.RightChoices(), ", or "), nil).Plain(),
		WhyTitle: study.WhyHeading,
	}
	for _, choice := range question.Choices {
		if choice.Text == answer.Text {
			card.Answer = study.ChoiceText(choice).Plain()
			card.Why = read(choice.Why)
		}
	}
	card.Why = append(card.Why, read(question.Why)...)
	if question.Stage == lesson.Explain {
		card.WhyTitle = study.ModelAnswerHeading
	}
	if question.Numeric() {
		card.describeNumber(plan.Level, question, response)
	}

	if question.Stage == lesson.Predict {
		card.Verdict = study.VerdictOnPrediction(answer, mark)
	}
	if mark.Problem != nil {
		card.remark("%s", wording.Sentence(mark.Problem))
	}
	if mark.Mistake != nil {
		card.remark("%s", strings.TrimSpace("It is a known mistake. "+read(mark.Mistake.Hint).Plain()))
	}
	if answer.Sure && card.Answer != "" {
		card.remark("“I am sure” is ticked.")
	}
	return card
}

// describeNumber puts both numbers in the question's unit, and says what the right one was worked out for.
func (c *Card) describeNumber(level *objects.Level, question *lesson.Question, response grade.Response) {
	withUnit := func(number string) string { return strings.TrimSpace(number + " " + question.Unit) }

	bare := strings.TrimSpace(strings.TrimSuffix(c.Answer, question.Unit))
	if number, err := strconv.ParseFloat(bare, 64); err == nil && number == response.Number {
		c.Answer = withUnit(bare)
	} else if response.HasNumber {
		c.Answer += " = " + withUnit(Number(response.Number))
	}
	if !response.Mark.HasExpected {
		return
	}

	const marginDigits = 2
	expected := response.Mark.Expected
	c.Expected = Number(expected)
	if margin := question.Allowance(expected); margin > 0 {
		c.Expected += " ± " + quantity.Short(margin, marginDigits)
	}
	c.Expected = withUnit(c.Expected)
	if values := wording.Settings(level, response.Settings); values != nil {
		c.Expected += ", at " + strings.Join(values, ", ")
	}
	if response.Answer.Pinned {
		c.remark("It was given before the level was last changed, and is marked for the level as it was then.")
	}
}
