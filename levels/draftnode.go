package levels

import (
	"slices"
	"strings"
)

// A draftNode is a value in a draft: a node, with the text that it was parsed from. That is the file's text, or the
// text of a new value. A collection must be opened before it can be edited, and what is never opened is copied as it
// was written.
type draftNode struct {
	node  *node
	text  string
	start int // of the node in the text

	opened bool
	// elements has nil for each item of a list that has not been asked for, since an edit needs few of 100,000.
	elements []*element
}

// An element is one key and value of an opened mapping, or one item of an opened list.
type element struct {
	key   string
	value *draftNode // nil once it is removed

	// The rest tells how the element was written in its collection's text. It is zero for a new element.
	original *draftNode
	start    int // of its key or its dash, or else of its value
	keyEnd   int
	end      int // of its value or, in a block, of that value's last line
}

func (e *element) isRemoved() bool { return e.value == nil }

func (e *element) isNew() bool { return e.original == nil }

func newDraftNode(text string, root *node) *draftNode {
	return &draftNode{node: root, text: text, start: int(root.start)}
}

func (d *draftNode) end() int { return d.start + int(d.node.length) }

// open lists a collection's elements, unless that is done.
func (d *draftNode) open() {
	if d.opened {
		return
	}
	d.opened = true
	d.node = d.node.unfolded()

	children := d.node.children
	if d.node.kind != mappingNode {
		d.elements = make([]*element, len(children))
		return
	}
	for i := 0; i < len(children); i += 2 {
		key := children[i]
		e := d.writtenElement(children[i+1])
		e.key = key.value
		e.start = d.start + int(key.start)
		e.keyEnd = e.start + int(key.length)
		d.elements = append(d.elements, e)
	}
}

// element is that of an opened collection at an index.
func (d *draftNode) element(i int) *element {
	if d.elements[i] != nil {
		return d.elements[i]
	}
	e := d.writtenElement(d.node.children[i])
	if d.node.block {
		e.start = skipBlank(d.text, d.endBeforeItem(i), "") // its dash
	}
	d.elements[i] = e
	return e
}

// writtenElement is that of one of the node's own children, as if it started at that value.
func (d *draftNode) writtenElement(child *node) *element {
	value := &draftNode{node: child, text: d.text, start: d.start + int(child.start)}
	return &element{value: value, original: value, start: value.start, end: d.endOfElement(child)}
}

// endOfElement is where one of the node's own children ends or, in a block, that child's last line.
func (d *draftNode) endOfElement(child *node) int {
	end := d.start + int(child.start+child.length)
	if d.node.block {
		return lineEnd(d.text, end)
	}
	return end
}

// endBeforeItem is where the item before one of a list's ends. For the first, it is where the list's properties do.
func (d *draftNode) endBeforeItem(i int) int {
	if i == 0 {
		return skipProperties(d.text, d.start)
	}
	return d.endOfElement(d.node.children[i-1])
}

// add puts a new element last. The step is its key, or any index if this is a list.
func (d *draftNode) add(step any, value *draftNode) *element {
	key, _ := step.(string)
	e := &element{key: key, value: value}
	d.elements = append(d.elements, e)
	return e
}

// remaining lists the elements that are not removed.
func (d *draftNode) remaining() []*element {
	var remaining []*element
	for i := range d.elements {
		if e := d.element(i); !e.isRemoved() {
			remaining = append(remaining, e)
		}
	}
	return remaining
}

// isEmpty tells whether an opened collection has nothing remaining.
func (d *draftNode) isEmpty() bool {
	return !slices.ContainsFunc(d.elements, func(e *element) bool { return e == nil || !e.isRemoved() })
}

// find is the element at one step, or nil. An index finds a removed element too, but a key does not.
func (d *draftNode) find(step any) *element {
	if index, isIndex := step.(int); isIndex {
		if index < len(d.elements) {
			return d.element(index)
		}
		return nil
	}
	key, _ := step.(string)
	for _, e := range d.elements {
		if e != nil && !e.isRemoved() && strings.EqualFold(e.key, key) {
			return e
		}
	}
	return nil
}

// merged is a mapping of all that an opened mapping gets by its merge. It is nil if there is no merge.
func (d *draftNode) merged() *node {
	if d.node.kind != mappingNode {
		return nil
	}
	merge := d.find(mergeKey)
	if merge == nil {
		return nil
	}
	key := &node{kind: scalarNode, value: mergeKey}
	return &node{kind: mappingNode, children: []*node{key, merge.value.node}}
}

// mergedValue is the value that an opened mapping gets for a key by its merge, or nil.
func (d *draftNode) mergedValue(step any) *node {
	merged := d.merged()
	if merged == nil {
		return nil
	}
	return merged.child(step)
}

// matches tells whether a parsed node means what the draft's does, with its edits.
func (d *draftNode) matches(parsed *node) bool {
	if !d.opened {
		return meanTheSame(parsed, d.node)
	}
	parsed = parsed.unfolded()
	if parsed.kind != d.node.kind {
		return false
	}

	unmatched := parsed.children
	for i, e := range d.elements {
		if e != nil && e.isRemoved() {
			continue
		}
		if parsed.kind == mappingNode && len(unmatched) > 0 && unmatched[0].value == e.key {
			unmatched = unmatched[1:]
		}
		if len(unmatched) == 0 || !d.elementMatches(i, unmatched[0]) {
			return false
		}
		unmatched = unmatched[1:]
	}
	return len(unmatched) == 0
}

func (d *draftNode) elementMatches(i int, parsed *node) bool {
	if d.elements[i] == nil {
		return meanTheSame(parsed, d.node.children[i])
	}
	return d.elements[i].value.matches(parsed)
}

// meanTheSame compares two nodes. It is quick for versions of the list of objects, which share their items.
func meanTheSame(a, b *node) bool {
	if a.kind == listNode && b.kind == listNode {
		return slices.EqualFunc(a.children, b.children, meanTheSame)
	}
	isShared := a.identity() != nil && a.identity() == b.identity() && len(a.children) == len(b.children)
	return isShared || a.flowText() == b.flowText()
}
