package manual

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"slowlight/editor/typeset"
	"slowlight/objects/prose"
)

// headingTags has those of #, ## and ###. Any lower heading looks like the last.
var headingTags = []prose.Tag{typeset.Title, typeset.Section, prose.Heading}

// parseMarkdown reads it as GitHub does. A lesson's reader will not do, since that keeps the ends of lines, takes
// dollars for formulas, and has no tables, listings or links between pages.
func parseMarkdown(source []byte) prose.Text {
	root := goldmark.DefaultParser().Parse(text.NewReader(source))
	return convert(root, source).Children
}

func convert(from ast.Node, source []byte) prose.Node {
	if isTable(from, source) {
		return convertTable(from, source)
	}

	node := prose.Node{Tag: prose.Paragraph}
	for child := from.FirstChild(); child != nil; child = child.NextSibling() {
		node.Children = append(node.Children, convert(child, source))
	}

	switch from := from.(type) {
	case *ast.Text:
		return prose.Node{Text: wordsOf(from, source)}
	case *ast.RawHTML: // such as <name>, which stands for a word
		return prose.Node{Text: string(from.Segments.Value(source))}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return prose.Node{Tag: typeset.Listing, Text: strings.TrimRight(string(from.Lines().Value(source)), "\n")}
	case *ast.Image:
		attributes := map[string]string{"src": string(from.Destination), "alt": node.Children.Plain()}
		return prose.Node{Tag: prose.Picture, Attributes: attributes}
	case *ast.AutoLink:
		node.Tag, node.Text = prose.Link, string(from.Label(source))
		node.Attributes = map[string]string{"href": string(from.URL(source))}
	case *ast.Link:
		node.Tag = prose.Link
		node.Attributes = map[string]string{"href": string(from.Destination)}
	case *ast.Heading:
		node.Tag = headingTags[min(from.Level, len(headingTags))-1]
	case *ast.List:
		node.Tag = prose.Bullets
		if from.IsOrdered() {
			node.Tag = prose.Steps
			node.Attributes = map[string]string{"start": strconv.Itoa(from.Start)}
		}
	case *ast.CodeSpan:
		node.Tag = prose.Code
	case *ast.Emphasis:
		node.Tag = prose.Emphasis
		if from.Level > 1 {
			node.Tag = prose.Strong
		}
	}
	return node
}

func wordsOf(node *ast.Text, source []byte) string {
	words := node.Value(source)
	if !node.IsRaw() {
		words = util.ResolveEntityNames(util.UnescapePunctuations(words))
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return string(words) + " "
	}
	return string(words)
}
