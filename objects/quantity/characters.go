package quantity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slowlight/objects/spelling"
)

// This file brings the characters of any keyboard, and of pasted text, to the few that the rest of the package reads.

// groupMark parts the digits of a long number into threes, as in 1'200. Thin and unbreakable spaces become it.
const groupMark = '\''

const (
	superscripts   = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
	groupingSpaces = "\u00a0\u2007\u2009\u200a\u202f"
)

// lookAlikes has the characters that Unicode's compatibility form leaves as they are, or turns into something else.
var lookAlikes = map[rune]string{
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-", 'ー': "-",
	'×': "*", '✕': "*", '⨯': "*", '∗': "*", '⋅': "·", '∙': "·", '•': "·",
	'÷': "/", '⁄': "/", '∕': "/",
	'º': "°", '˚': "°", '∘': "°",
	'’': "'", '′': "'", '″': `"`, '”': `"`, 'ˆ': "^", 'π': "pi",
	'。': ".", '、': ",", '،': ",", '٫': ".", '٬': "'", '٪': "%",
}

// plainCharacters rewrites a text with ASCII digits, signs and single spaces: "３×10⁸" becomes "3*10^8".
func plainCharacters(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return spelling.SingleSpaced(text)
	}

	var plain strings.Builder
	characters := []rune(text)
	for i, character := range characters {
		before, after := runeAt(characters, i-1), runeAt(characters, i+1)
		switch {
		case unicode.Is(unicode.Cf, character): // marks of direction, and spaces of no width
		case strings.ContainsRune(groupingSpaces, character) && unicode.IsDigit(before) && unicode.IsDigit(after):
			plain.WriteRune(groupMark)
		case strings.ContainsRune(superscripts, character):
			if !strings.ContainsRune(superscripts+"^", before) {
				plain.WriteByte('^')
			}
			plain.WriteString(plainCharacter(character))
		case unicode.Is(unicode.No, character): // 1½ is not 11/2
			plain.WriteString(" " + plainCharacter(character))
		default:
			plain.WriteString(plainCharacter(character))
		}
	}
	return spelling.SingleSpaced(plain.String())
}

// runeAt is a space beyond either end.
func runeAt(characters []rune, i int) rune {
	if i < 0 || i >= len(characters) {
		return ' '
	}
	return characters[i]
}

func plainCharacter(character rune) string {
	if plain, ok := lookAlikes[character]; ok {
		return plain
	}
	if unicode.IsDigit(character) {
		return string('0' + digitValue(character))
	}

	var plain strings.Builder
	for _, part := range norm.NFKC.String(string(character)) {
		if lookAlike, ok := lookAlikes[part]; ok {
			plain.WriteString(lookAlike)
		} else {
			plain.WriteRune(part)
		}
	}
	return plain.String()
}

// digitValue is that of a decimal digit of any script. Unicode keeps each script's ten in a row, from zero.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}
