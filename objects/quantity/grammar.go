package quantity

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"slowlight/objects/spelling"
)

// A term is a part of a formula: a number, a name, a function of some terms, or an operator between two.
type term struct {
	number   float64
	name     string // of a parameter, or of a function if isCall
	isCall   bool
	operator func(a, b float64) float64
	operands []term
}

// A grammar reads arithmetic from the tokens of expr's lexer. That library's own parser would add 1 MB to every
// exported page, since its use of reflection keeps all methods of all types in the program.
type grammar struct {
	tokens []lexer.Token // those still to come, of which the last is the end
	err    error         // the first; after that, what is read means nothing
}

const anOperator = "an operator, such as *,"

var errNotArithmetic = errors.New("only numbers, names, + - * / ^ % and functions may be used")

func parseFormula(formula string) (term, error) {
	tokens, err := lexer.Lex(file.NewSource(formula))
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n") // the lines after the first repeat the formula
		return term{}, errors.New(reason)
	}

	g := grammar{tokens: tokens}
	whole := g.sum()
	if g.tokens[0].Kind != lexer.EOF {
		g.refuseNext(anOperator)
	}
	return whole, g.err
}

func (g *grammar) sum() term     { return g.fromLeft(g.product, "+", "-") }
func (g *grammar) product() term { return g.fromLeft(g.signed, "*", "/", "%") }

// fromLeft reads operands with some operators between them, which are worked from left to right.
func (g *grammar) fromLeft(operand func() term, symbols ...string) term {
	left := operand()
	for symbol := g.take(symbols...); symbol != ""; symbol = g.take(symbols...) {
		left = term{operator: operators[symbol], operands: []term{left, operand()}}
	}
	return left
}

// signed reads -x as 0 - x. A sign binds less tightly than a power, so -2^2 is -4.
func (g *grammar) signed() term {
	sign := g.take("+", "-")
	if sign != "" {
		return term{operator: operators[sign], operands: []term{{number: 0}, g.signed()}}
	}
	base := g.primary()
	power := g.take("^", "**")
	if power != "" {
		return term{operator: operators[power], operands: []term{base, g.signed()}}
	}
	return base
}

// primary reads a number, a name, a call, or a sum in brackets.
func (g *grammar) primary() term {
	next := g.tokens[0]
	switch {
	case next.Kind == lexer.Number:
		g.tokens = g.tokens[1:]
		return term{number: g.number(next.Value)}
	case next.Kind == lexer.Identifier:
		g.tokens = g.tokens[1:]
		if g.take("(") == "" {
			return term{name: next.Value}
		}
		return g.call(next.Value)
	case g.take("(") != "":
		inner := g.sum()
		g.closeBracket()
		return inner
	}
	g.refuseNext("a number or a name")
	return term{}
}

// call reads what follows a function's opening bracket.
func (g *grammar) call(name string) term {
	if unaryFunctions[name] == nil && binaryFunctions[name] == nil {
		g.err = cmp.Or(g.err, fmt.Errorf("%q is not a function; %s", name, spelling.Suggest(name, Functions())))
	}
	return term{name: name, isCall: true, operands: g.arguments()}
}

func (g *grammar) arguments() []term {
	if g.take(")") != "" {
		return nil
	}
	arguments := []term{g.sum()}
	for g.take(",") != "" {
		arguments = append(arguments, g.sum())
	}
	g.closeBracket()
	return arguments
}

func (g *grammar) closeBracket() {
	switch {
	case g.take(")") != "":
	case g.tokens[0].Kind == lexer.EOF || g.tokens[0].Value == ",":
		g.refuseNext("a closing bracket")
	default: // as in (beta c)
		g.refuseNext(anOperator)
	}
}

func (g *grammar) number(text string) float64 {
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil {
		g.err = cmp.Or(g.err, fmt.Errorf("%s is not a decimal number, or is too large", text))
	}
	return x
}

// take passes over the next token if that is one of some symbols, and returns it. Otherwise it returns "".
func (g *grammar) take(symbols ...string) string {
	next := g.tokens[0]
	if !next.Is(lexer.Operator, symbols...) && !next.Is(lexer.Bracket, symbols...) {
		return ""
	}
	g.tokens = g.tokens[1:]
	return next.Value
}

// refuseNext notes that the next token stands where something else is wanted.
func (g *grammar) refuseNext(wanted string) {
	next := g.tokens[0]
	isArithmetic := next.Kind == lexer.Number || next.Kind == lexer.Identifier || operators[next.Value] != nil ||
		slices.Contains([]string{"(", ")", ","}, next.Value)

	err := errNotArithmetic
	switch {
	case next.Kind == lexer.EOF:
		err = fmt.Errorf("%s is missing at its end", wanted)
	case isArithmetic:
		err = fmt.Errorf("%s is missing before %q", wanted, next.Value)
	}
	g.err = cmp.Or(g.err, err)
}
