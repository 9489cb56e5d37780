package manual

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"slowlight/editor/typeset"
	"slowlight/objects/pattern"
	"slowlight/objects/prose"
)

// This file reads the manual's own tables, which have a bar at both ends of each row. Goldmark's package of extensions
// could do that, but merely to import it adds a twentieth to the time of every small command.

// cellPattern matches a cell and the bar that ends it. A bar within it is escaped.
var cellPattern = pattern.Lazy(`((?:\\\||[^|])*)\|`)

func isTable(node ast.Node, source []byte) bool {
	return node.Kind() == ast.KindParagraph && bytes.HasPrefix(node.Lines().Value(source), []byte("|"))
}

func convertTable(paragraph ast.Node, source []byte) prose.Node {
	const ruleLine = 1 // the dashes under the header

	cellParser := parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...))

	table := prose.Node{Tag: typeset.Table}
	for i, line := range strings.Split(string(paragraph.Lines().Value(source)), "\n") {
		if i == ruleLine {
			continue
		}
		row := prose.Node{Tag: prose.Paragraph}
		for _, match := range cellPattern().FindAllStringSubmatch(strings.TrimPrefix(line, "|"), -1) {
			row.Children = append(row.Children, convertCell(cellParser, match[1]))
		}
		table.Children = append(table.Children, row)
	}
	return table
}

func convertCell(cellParser parser.Parser, written string) prose.Node {
	source := []byte(strings.ReplaceAll(written, `\|`, "|"))
	paragraph := cellParser.Parse(text.NewReader(source)).FirstChild()
	if paragraph == nil {
		return prose.Node{Tag: prose.Paragraph}
	}
	return convert(paragraph, source)
}
