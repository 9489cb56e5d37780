package prose

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
)

// Parse reads a text as paragraphs, headings and lists, with the values of a scope.
func Parse(source string, scope *quantity.Scope) Text {
	parsed, _ := parse(blockParser(), source, scope)
	return parsed
}

// ParseLine reads a short text, such as a choice, in which a leading "-" or "1." starts no list.
func ParseLine(source string, scope *quantity.Scope) Text {
	parsed, _ := parse(lineParser(), source, scope)
	return parsed
}

// Check says why any of a text's marks will be shown as they were typed.
func Check(source string, scope *quantity.Scope) []error {
	_, faults := parse(blockParser(), source, scope)
	return faults
}

// Pictures lists the files that a text shows.
func Pictures(source string) []string {
	if !strings.Contains(source, "![") {
		return nil
	}
	var names []string
	for node := range Parse(source, nil).All() {
		if node.Tag == Picture {
			names = append(names, node.Attributes["src"])
		}
	}
	return names
}

// PictureMark is what shows a picture's file in a text.
func PictureMark(description, name string) string {
	if strings.ContainsAny(name, "()") {
		name = "<" + name + ">"
	}
	return "![" + strings.NewReplacer("[", "(", "]", ")").Replace(description) + "](" + name + ")"
}

// PrefixPictures is a text whose pictures have gone into a subfolder.
func PrefixPictures(source, prefix string) string {
	return pictureMark().ReplaceAllStringFunc(source, func(mark string) string {
		description, name := readPictureMark(pictureMark().FindStringSubmatch(mark))
		return PictureMark(description, prefix+name)
	})
}

// Raw HTML, quotations, indented code, rules and underlined headings are left out: plain text holds their marks.
var (
	blockParser = sync.OnceValue(func() parser.Parser {
		return newParser(parser.NewListParser(), parser.NewListItemParser(), parser.NewATXHeadingParser())
	})
	lineParser = sync.OnceValue(func() parser.Parser { return newParser() })
)

func newParser(blocks ...parser.BlockParser) parser.Parser {
	blocks = append(blocks, indentedParagraphs{BlockParser: parser.NewParagraphParser()})
	inlines := []parser.InlineParser{parser.NewCodeSpanParser(), markParser{}, emphasisParser{}}

	var options []parser.Option
	for rank, block := range blocks {
		options = append(options, parser.WithBlockParsers(util.Prioritized(block, rank)))
	}
	for rank, inline := range inlines {
		options = append(options, parser.WithInlineParsers(util.Prioritized(inline, rank)))
	}
	return parser.NewParser(options...)
}

// indentedParagraphs takes the lines that Markdown would make code of.
type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

var displayedFormula = pattern.Lazy(`\$\$\n?(?:[^$\n]+\n?)+\$\$`)

func parse(p parser.Parser, source string, scope *quantity.Scope) (Text, []error) {
	source, faults := fillValues(strings.ReplaceAll(source, "\r\n", "\n"), scope)
	source = displayedFormula().ReplaceAllStringFunc(source, func(formula string) string {
		return strings.ReplaceAll(formula, "\n", " ")
	})

	c := converter{source: []byte(source), faults: faults}
	parsed := c.children(p.Parse(text.NewReader(c.source)))
	return parsed, c.faults
}

// A converter turns goldmark's tree into nodes.
type converter struct {
	source []byte
	faults []error
}

func (c *converter) children(parent ast.Node) Text {
	var nodes Text
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(nodes, c.convert(child))
		if words, ok := child.(*ast.Text); ok && (words.SoftLineBreak() || words.HardLineBreak()) {
			nodes = append(nodes, Node{Tag: Break})
		}
	}
	return nodes
}

func (c *converter) convert(from ast.Node) Node {
	node := Node{Tag: Paragraph, Children: c.children(from)}
	switch from := from.(type) {
	case *ast.Text:
		if from.IsRaw() {
			return Node{Text: string(from.Segment.Value(c.source))}
		}
		return Node{Text: string(util.UnescapePunctuations(from.Segment.Value(c.source)))}
	case *mark:
		if from.fault != nil {
			c.faults = append(c.faults, from.fault)
		}
		return from.node
	case *ast.Heading:
		node.Tag = Heading
	case *ast.List:
		node.Tag = Bullets
		if from.IsOrdered() {
			node.Tag = Steps
			node.Attributes = map[string]string{"start": strconv.Itoa(from.Start)}
		}
	case *ast.ListItem:
		node.Tag = Item
	case *ast.CodeSpan:
		node.Tag = Code
	case *ast.Emphasis:
		node.Tag = Emphasis
		if from.Level > 1 {
			node.Tag = Strong
		}
	}
	return node
}

// emphasisParser takes * and _ only round whole words, so that 2*beta*c and a blank to fill in, ____, stay as they are.
type emphasisParser struct{}

func (emphasisParser) Trigger() []byte { return []byte("*_") }

func (emphasisParser) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	const longestMark = 3

	before := block.PrecendingCharacter()
	delimiter, ok := parser.NewEmphasisParser().Parse(parent, block, context).(*parser.Delimiter)
	if !ok {
		return nil
	}
	rest, _ := block.PeekLine()
	after, _ := utf8.DecodeRune(rest)

	isMark := delimiter.OriginalLength <= longestMark
	delimiter.CanOpen = delimiter.CanOpen && isMark && !isInWord(before) && !strings.ContainsRune(")]}'′", before)
	delimiter.CanClose = delimiter.CanClose && isMark && !isInWord(after) && !strings.ContainsRune("([{√", after)
	return delimiter
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// A mark is a formula, a picture or a link in goldmark's tree.
type mark struct {
	ast.BaseInline
	node  Node
	fault error // why the node is only what was typed
}

var markKind = ast.NewNodeKind("Mark")

func (*mark) Kind() ast.NodeKind { return markKind }
func (*mark) Dump([]byte, int)   {}

var (
	pictureMark = pattern.Lazy(`!\[([^\[\]\n]*)]\((?:<([^<>\n]+)>|([^()\n]+))\)`)
	linkMark    = pattern.Lazy(`^\[([^\[\]\n]+)]\((https?://(?:[^\s()]|\([^\s()]*\))+)\)`)
	displayMark = pattern.Lazy(`^\$\$((?:\\.|[^$\\])+)\$\$`)
	// A formula's dollars hug it, and no digit follows, so that "from $5 to $10" is none.
	formulaMark = pattern.Lazy(`^(\$((?:(?:\\.|[^\s$\\])\s*)*(?:\\.|[^\s$\\]))\$)(?:$|[^\d$])`)
)

// markParser finds marks. Its links and pictures are stricter than Markdown's, which would take [a + b](1 - x).
type markParser struct{}

func (markParser) Trigger() []byte { return []byte("$![") }

func (markParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	typed, node, err := readMark(string(line), block.PrecendingCharacter())
	if typed == "" {
		return nil
	}
	block.Advance(len(typed))
	if err != nil {
		return &mark{node: Node{Text: typed}, fault: fmt.Errorf("%s is shown as it was typed: %w", typed, err)}
	}
	return &mark{node: node}
}

// readMark reads the mark with which a line starts. What was typed is "" if there is none.
func readMark(line string, before rune) (typed string, node Node, err error) {
	if found := displayMark().FindStringSubmatch(line); found != nil {
		node, err = parseFormula(found[1])
		node.Attributes = map[string]string{"display": "block"}
		return found[0], node, err
	}
	if found := formulaMark().FindStringSubmatch(line); found != nil && !isInWord(before) {
		node, err = parseFormula(found[2])
		return found[1], node, err
	}
	if found := linkMark().FindStringSubmatch(line); found != nil {
		attributes := map[string]string{"href": found[2], "target": "_blank", "rel": "noopener noreferrer"}
		return found[0], Node{Tag: Link, Text: found[1], Attributes: attributes}, nil
	}

	found := pictureMark().FindStringSubmatch(line)
	if found == nil || !strings.HasPrefix(line, found[0]) {
		return "", Node{}, nil
	}
	description, name := readPictureMark(found)
	if strings.Contains(name, ":") || !fs.ValidPath(name) {
		err = errPictureElsewhere
	}
	return found[0], Node{Tag: Picture, Attributes: map[string]string{"src": name, "alt": description}}, err
}

var errPictureElsewhere = errors.New("a picture must be a file in or below the level's folder")

func readPictureMark(found []string) (description, name string) {
	name = strings.TrimSpace(found[2] + found[3])
	if strings.Contains(name, ":") {
		return found[1], name
	}
	return found[1], path.Clean(strings.ReplaceAll(name, `\`, "/"))
}
