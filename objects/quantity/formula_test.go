package quantity

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/expr-lang/expr"
)

// Where signs and powers meet, calculators and textbooks agree.
func TestPrecedence(t *testing.T) {
	for formula, want := range map[string]float64{
		"-2^2": -4, "2^3^2": 512, "2^-1": 0.5, "8/2/2": 2, "1 - 2 - 3": -4, "010": 10, "1/2*3": 1.5, ".5 + 5.": 5.5,
	} {
		if got, err := NewScope(1).Evaluate(formula); err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", formula, got, err, want)
		}
	}
}

// The library from which the lexer comes has a parser too, which must group any arithmetic in the same way.
func TestAFormulaIsGroupedAsExprGroupsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var draw func(depth int) string
	draw = func(depth int) string {
		if depth == 0 {
			return pick("", "", "-", "+", "- -") + pick("2.0", "1.5", "3e0", ".7", "1_0.0")
		}
		pair := draw(random.IntN(depth)) + pick(" + ", "-", " * ", "/", "^", " ** ") + draw(depth-1)
		return fmt.Sprintf(pick("%s", "%s", "%s", "(%s)", "-(%s)", "abs(%s)", "max(1.0, %s)"), pair)
	}

	compared := 0
	for range 2000 {
		formula := draw(4)
		want, err := expr.Eval(formula, nil)
		if err != nil {
			t.Fatal(err)
		}
		got, err := NewScope(1).Evaluate(formula)
		if errors.Is(err, errNotFinite) {
			continue
		}
		compared++
		if err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", formula, got, err, want)
		}
	}
	if compared < 1000 {
		t.Errorf("only %d formulas had a value", compared)
	}
}

// Where the answer is 0, near asks for exactly that.
func TestFunctionsTakeAndGiveDegrees(t *testing.T) {
	for formula, want := range map[string]float64{
		"sin(30)": 0.5, "sin(540)": 0, "cos(60)": 0.5, "cos(90)": 0, "cos(-270)": 0, "tan(45)": 1,
		"asin(0.5)": 30, "acos(0.5)": 60, "atan(1)": 45, "atan2(1, -1)": 135,
		"gamma(beta)": 1.25, "cosh(atanh(beta))": 1.25, "hypot(3, 4)": 5, "max(c, pi)": 10,
		"log(exp(2))": 2, "ln(exp(2))": 2, "log10(1000)": 3,
	} {
		if got, err := testScope().Evaluate(formula); err != nil || !near(got, want) {
			t.Errorf("%s: got %v, %v; want %v", formula, got, err, want)
		}
	}
}

func TestABadFormulaIsRefusedWithAdvice(t *testing.T) {
	for formula, advice := range map[string]string{
		"1 +":                           "cannot read",
		"2 beta":                        `an operator, such as *, is missing before "beta"`,
		"13/(beta c)":                   `an operator, such as *, is missing before "c"`,
		"sqrt(2":                        "a closing bracket is missing at its end",
		"2 * / 3":                       `a number or a name is missing before "/"`,
		"1e999":                         "too large",
		"7 // 2":                        "floor(a / b)",
		"7 /* 2 */":                     "/* is no operator",
		"bta":                           `did you mean "beta"?`,
		"sqr(2)":                        `did you mean "sqrt"?`,
		"sqrt(1, 2)":                    "takes one number",
		"hypot(1)":                      "takes two numbers",
		"1 < 2":                         "only numbers, names",
		"gamma(1)":                      "no finite value",
		strings.Repeat("1+", 500) + "1": "at most 1000 characters",
	} {
		if _, err := testScope().Evaluate(formula); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%.20s: got %v, want %q", formula, err, advice)
		}
	}
}

func TestAFormulaFollowsItsNames(t *testing.T) {
	scope := testScope()
	for i := range 3 {
		scope.Names["i"] = float64(i)
		if got, err := scope.Evaluate("2*i"); err != nil || got != float64(2*i) {
			t.Errorf("for i = %d: got %v, %v", i, got, err)
		}
	}
	if scope.Evaluated != 3*len("2*i") {
		t.Errorf("%d characters were counted", scope.Evaluated)
	}
}

func TestAnAnswerTakesReadings(t *testing.T) {
	errNoSuchReading := errors.New("no such reading")
	read := func(reading string) (float64, error) {
		if reading == "a:t in ship" {
			return -3, nil
		}
		return 0, errNoSuchReading
	}

	// A negative reading is squared as a whole.
	if got, err := testScope().Answer("= [ a:t in ship ]^2 + c", read); err != nil || got != 19 {
		t.Errorf("got %v, %v; want 19", got, err)
	}
	if _, err := testScope().Answer("[b:t] + [a:t in ship]", read); !errors.Is(err, errNoSuchReading) {
		t.Errorf("a good reading after a bad one gave %v", err)
	}
}

func TestAnAnswerIsCheckedWithoutARun(t *testing.T) {
	if err := testScope().CheckAnswer("1 / ([a:t] - [b:t])"); err != nil {
		t.Errorf("readings that may well differ were refused: %v", err)
	}
	if err := testScope().CheckAnswer("[a:t] * bta"); err == nil {
		t.Error("an unknown name was let through")
	}
}

func TestRenamingChangesOnlyThatIDInReadings(t *testing.T) {
	for formula, want := range map[string]string{
		"[ship:tau] * ship":        "[a$1:tau] * ship",
		"[eye:detect:2:t in ship]": "[eye:detect:2:t in a$1]",
		"[ship.3/2:decay:t]":       "[a$1.3/2:decay:t]",
		"[shipyard:tau]":           "[shipyard:tau]",
		"[airship:tau]":            "[airship:tau]",
	} {
		if got := RenameIn(formula, "ship", "a$1"); got != want {
			t.Errorf("%s: got %s, want %s", formula, got, want)
		}
	}
}
