package levels

import (
	"slices"
	"strings"
)

// blockIndent is how far a new block is set in from its key or its dash.
const blockIndent = len("- ")

// A writer turns a draft back into text. It copies whatever was not edited, and lays out what is new like its
// neighbours. In YAML's terms a block collection is laid out by indentation, and a flow collection is in brackets.
type writer struct {
	newline string // as the file has it
}

// value is a value's text, with its later lines indented as they were where it came from.
func (w writer) value(d *draftNode) string {
	var out strings.Builder
	w.writeValue(&out, d)
	return out.String()
}

// writeValue writes that text. What keeps its place is written straight out, so that a long file is copied only once.
func (w writer) writeValue(out *strings.Builder, d *draftNode) {
	switch {
	case !d.opened:
		out.WriteString(d.text[d.start:d.end()])
	case d.isEmpty() || len(d.node.children) == 0: // there is no layout to follow
		out.WriteString(w.oneLine(d))
	default:
		w.writeCollection(out, d)
	}
}

// valueInFlow is a value's text for a place inside brackets, where blocks and some plain scalars cannot stand.
func (w writer) valueInFlow(d *draftNode) string {
	n := d.node
	needsQuotes := n.kind == scalarNode && !n.quoted && Quote(n.value) != n.value
	if n.block || needsQuotes {
		return w.oneLine(d)
	}
	return w.value(d)
}

// writeValueIn writes a value for a place in a collection.
func (w writer) writeValueIn(out *strings.Builder, parent, d *draftNode) {
	if parent.node.block {
		w.writeValue(out, d)
	} else {
		out.WriteString(w.valueInFlow(d))
	}
}

// oneLine is a value in the flow style.
func (w writer) oneLine(d *draftNode) string {
	if !d.opened {
		return d.node.flowText()
	}
	var texts []string
	for _, e := range d.remaining() {
		text := w.valueInFlow(e.value)
		if d.node.kind == mappingNode {
			text = Quote(e.key) + ": " + text
		}
		texts = append(texts, text)
	}
	if d.node.kind == mappingNode {
		return flowMapping(texts)
	}
	return flowList(texts)
}

// writeCollection writes an opened collection that had elements, and still has. It keeps the gap before each old
// element, which holds its comma or its line break and the comments above it.
func (w writer) writeCollection(out *strings.Builder, d *draftNode) {
	const white = " \t\r\n"
	firstStart := d.element(0).start
	newGap := ", " // before a new element
	if d.node.block {
		newGap = w.lineBreak(columnAt(d.text, firstStart))
	}

	out.WriteString(d.text[d.start:firstStart])
	lengthBefore := out.Len()
	previousEnd := firstStart
	for i := 0; i < len(d.elements); i++ {
		isFirst := out.Len() == lengthBefore
		if d.elements[i] == nil && d.node.block && !isFirst { // a run of items that no edit has touched
			for i+1 < len(d.elements) && d.elements[i+1] == nil {
				i++
			}
			runEnd := d.endOfElement(d.node.children[i])
			out.WriteString(d.text[previousEnd:runEnd])
			previousEnd = runEnd
			continue
		}

		e := d.element(i)
		gap := newGap
		if !e.isNew() {
			gap = d.text[previousEnd:e.start]
			previousEnd = e.end
		}
		hasComment := strings.Contains(gap, "#")
		if !d.node.block && gap != "" && !hasComment {
			newGap = gap
		}

		switch {
		case !e.isRemoved():
			if isFirst {
				gap = strings.TrimLeft(gap, ","+white)
			}
			out.WriteString(gap)
			w.writeElement(out, d, e)
		case d.node.block && hasComment: // the comments above a removed element stay
			if isFirst {
				gap = strings.TrimLeft(gap, white)
			}
			out.WriteString(strings.TrimRight(gap, white))
		}
	}
	out.WriteString(d.text[previousEnd:d.end()])
}

// writeElement writes one element of a collection, from its key or its dash.
func (w writer) writeElement(out *strings.Builder, parent *draftNode, e *element) {
	if e.isNew() {
		out.WriteString(w.layOutElement(parent, e.value, Quote(e.key), ""))
		return
	}

	text := parent.text
	comment := text[e.original.end():e.end]
	switch {
	case e.value == e.original && !e.value.opened:
		out.WriteString(text[e.start:e.end])
	case fitsOriginalPlace(parent, e):
		out.WriteString(text[e.start:e.original.start])
		w.writeValueIn(out, parent, e.value)
		out.WriteString(comment)
	case parent.node.kind == mappingNode:
		out.WriteString(w.layOutElement(parent, e.value, text[e.start:e.keyEnd], comment))
	default:
		out.WriteString(w.layOutElement(parent, e.value, "", comment))
	}
}

// fitsOriginalPlace tells whether an element's value can be written just where its original stood. A block can only
// if it is that original, edited: any other has the indentation of another text.
func fitsOriginalPlace(parent *draftNode, e *element) bool {
	original := e.original.node
	if original.length == 0 {
		return false
	}
	if parent.node.block && wantsBlock(e.value) {
		return original.block && e.value == e.original
	}
	return !original.block
}

// layOutElement writes an element afresh. The key is as it is to be written, and the comment keeps to the key's line.
func (w writer) layOutElement(parent, value *draftNode, key, comment string) string {
	column := columnAt(parent.text, parent.element(0).start)
	isList := parent.node.kind == listNode
	switch {
	case isList && parent.node.block:
		return w.blockItem(value, column) + comment
	case isList:
		return w.valueInFlow(value)
	case parent.node.block && wantsBlock(value):
		return key + ":" + comment + w.lineBreak(column+blockIndent) + w.block(value, column+blockIndent)
	case parent.node.block:
		return key + ": " + w.value(value) + comment
	}
	return key + ": " + w.valueInFlow(value) + comment
}

// wantsBlock tells whether a value is best written as a block: if it is one and is not left empty, or if it is an
// empty list that has been given mappings.
func wantsBlock(d *draftNode) bool {
	if !d.opened {
		return d.node.block
	}
	if d.node.block {
		return !d.isEmpty()
	}
	wasEmptyList := d.node.kind == listNode && len(d.node.children) == 0
	isMapping := func(e *element) bool { return e.value.node.kind == mappingNode }
	return wasEmptyList && slices.ContainsFunc(d.remaining(), isMapping)
}

// block is the text of a value that wantsBlock, to start at a column.
func (w writer) block(d *draftNode, column int) string {
	if d.node.block {
		return reindent(w.value(d), column-columnAt(d.text, d.start), w.newline)
	}
	var items []string
	for _, e := range d.remaining() {
		items = append(items, w.blockItem(e.value, column))
	}
	return strings.Join(items, w.lineBreak(column))
}

// blockItem is the text of an item of a block list, whose dash is at a column.
func (w writer) blockItem(d *draftNode, column int) string {
	if wantsBlock(d) {
		return "- " + w.block(d, column+blockIndent)
	}
	return "- " + reindent(w.value(d), column+blockIndent, w.newline)
}

// lineBreak ends a line, and indents the next to a column.
func (w writer) lineBreak(column int) string { return w.newline + strings.Repeat(" ", column) }
