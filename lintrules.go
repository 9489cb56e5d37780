//go:build ruleguard

// Package rules holds the rules of plain code that no stock linter has. golangci-lint runs them through gocritic.
package rules

import "github.com/quasilyte/go-ruleguard/dsl"

func workInAHeader(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`,
		`if $init; $_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $init; $_ { $*_ }`,
		`switch $init; { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^[\w, ]+ := `)).
		At(m["init"]).
		Report(`put this on a line of its own: a header may only declare what its condition tests`)
}

func mapForAnIf(m dsl.Matcher) {
	m.Match(`map[bool]$_`).Report(`write an if`)
}

func unkeyedLiteral(m dsl.Matcher) {
	m.Match(`$_{$first, $*_}`).
		Where(m["$$"].Type.Underlying().Is(`struct{$*_}`) && !m["first"].Node.Is(`KeyValueExpr`)).
		Report(`name the fields`)
}
