package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Draft is a source with edits pending. Call Set, Append and Remove as often as need be, and then Finish, which
// reports any error. An item of a list keeps its index when earlier ones are removed.
//
// An edit changes only what its path names. Where other values share that by an alias or a merge, they are written out.
type Draft struct {
	source *Source
	root   *draftNode
	// changedAnchors are the anchored values that may no longer say what their aliases meant.
	changedAnchors map[*node]bool
	err            error
}

// Draft starts an edit.
func (s *Source) Draft() *Draft {
	return &Draft{source: s, root: newDraftNode(s.text, s.tree()), changedAnchors: map[*node]bool{}}
}

// Set gives the path a value, written as YAML. If the value there means the same already, its spelling stays.
func (d *Draft) Set(path Path, yamlText string) {
	parent, last := d.openParent(path)
	value := d.parse(yamlText)

	e := parent.find(last)
	if e == nil {
		parent.add(last, value)
		return
	}
	if e.value.opened || e.value.node.flowText() != value.node.flowText() {
		d.replace(e, value)
	}
}

// Append adds an item, written as YAML, to the list at a path, and returns its index.
func (d *Draft) Append(path Path, yamlText string) int {
	const anyIndex = 0
	if !d.checkPath(path) {
		return 0
	}
	list, _ := d.openParent(path.With(anyIndex))
	list.add(anyIndex, d.parse(yamlText))
	return len(list.elements) - 1
}

// Remove takes away the value at a path, which the source must have.
func (d *Draft) Remove(path Path) {
	parent, last := d.openParent(path)
	if parent.mergedValue(last) != nil {
		d.writeOutMerge(parent) // so that one of its keys can go
	}
	if e := parent.find(last); e != nil && !e.isRemoved() {
		d.replace(e, nil)
	}
}

// Finish writes the edits into the text. It parses the result, and fails rather than return a level that says
// anything but what was meant. If the text stays the same, it returns the draft's own source.
func (d *Draft) Finish() (*Source, error) {
	if len(d.changedAnchors) > 0 {
		d.writeOutStaleAliases(d.root)
	}
	if d.err != nil {
		return nil, d.err
	}
	if d.root.node.kind != mappingNode {
		return nil, errors.New("the file is not a level")
	}

	edited := d.text()
	if edited == d.source.text {
		return d.source, nil
	}

	next, err := d.source.withText(edited)
	if err != nil || !d.root.matches(next.root) {
		return nil, errors.New("this part of the file is laid out in a way that cannot be edited here: " +
			"change it in a text editor")
	}
	return next, nil
}

// text is the file's, with the edits.
func (d *Draft) text() string {
	const roomToGrow = 1 << 16 // bytes that an edit may add before a long text must be copied again

	text := d.source.text
	if !d.root.opened {
		return text
	}
	w := writer{newline: "\n"}
	if strings.Contains(text, "\r\n") {
		w.newline = "\r\n"
	}

	var out strings.Builder
	out.Grow(len(text) + min(len(text), roomToGrow))
	out.WriteString(text[:d.root.start])
	w.writeValue(&out, d.root)
	out.WriteString(text[d.root.end():])
	return out.String()
}

// parse makes a new value. After an error, which Finish reports, that is null.
func (d *Draft) parse(yamlText string) *draftNode {
	root, _, err := parseYAML(yamlText)
	if err != nil {
		d.err = fmt.Errorf("cannot write %q: %w", yamlText, err)
		root = new(node)
	}
	return newDraftNode(yamlText, root)
}

// writtenOut is a new value that means what a node does, with no alias or merge.
func (d *Draft) writtenOut(n *node) *draftNode { return d.parse(n.flowText()) }

func (d *Draft) emptyCollection(kind nodeKind) *draftNode {
	if kind == listNode {
		return d.parse("[]")
	}
	return d.parse("{}")
}

// openParent opens the collection to which a path's last step applies, and makes whatever is missing on the way.
func (d *Draft) openParent(path Path) (parent *draftNode, lastStep any) {
	if !d.checkPath(path) {
		return d.nowhere(mappingNode), ""
	}

	parent = d.root
	d.openForEdit(parent)
	for i := range len(path) - 1 {
		kind := mappingNode
		if _, isIndex := path[i+1].(int); isIndex {
			kind = listNode
		}

		e := parent.find(path[i])
		if e != nil && e.isRemoved() {
			parent = d.nowhere(kind) // edits to what is gone have no effect
			break
		}
		if e == nil {
			e = d.addCollection(parent, path[i], kind)
		}
		d.makeCollection(e, kind)
		parent = e.value
		d.openForEdit(parent)
	}
	return parent, path[len(path)-1]
}

// checkPath tells whether a path has some steps, each of which is a key or an index. If not, Finish reports it.
func (d *Draft) checkPath(path Path) bool {
	isNoStep := func(step any) bool {
		index, isIndex := step.(int)
		_, isKey := step.(string)
		return !isKey && (!isIndex || index < 0)
	}
	if len(path) == 0 || slices.ContainsFunc(path, isNoStep) {
		d.err = fmt.Errorf("cannot edit at %v: a path is one or more keys and indexes from 0", path)
		return false
	}
	return true
}

// nowhere is an open collection that is in no tree.
func (d *Draft) nowhere(kind nodeKind) *draftNode {
	collection := d.emptyCollection(kind)
	collection.open()
	return collection
}

func (d *Draft) openForEdit(collection *draftNode) {
	if collection.node.anchored {
		d.changedAnchors[collection.node] = true
	}
	collection.open()
}

// addCollection adds an element that a path needs: a copy of what a merge gives for it, or else an empty collection.
func (d *Draft) addCollection(parent *draftNode, step any, kind nodeKind) *element {
	if merged := parent.mergedValue(step); merged != nil {
		return parent.add(step, d.writtenOut(merged))
	}
	return parent.add(step, d.emptyCollection(kind))
}

// makeCollection sees to it that an element's value is a list or a mapping of its own.
func (d *Draft) makeCollection(e *element, kind nodeKind) {
	n := e.value.node
	switch {
	case n.resolved().kind == mappingNode && kind == listNode: // a list of one, written without brackets
		d.replace(e, d.parse("["+n.flowText()+"]"))
	case n.resolved().kind != kind:
		d.replace(e, d.emptyCollection(kind))
	case n.kind == aliasNode:
		e.value = d.writtenOut(n)
	}
}

// replace gives an element another value, or removes it if that is nil.
func (d *Draft) replace(e *element, value *draftNode) {
	d.noteAnchorsIn(e.value.node)
	e.value = value
}

func (d *Draft) noteAnchorsIn(n *node) {
	if n.anchored {
		d.changedAnchors[n] = true
	}
	if n.kind == aliasNode {
		return
	}
	for _, child := range n.children {
		d.noteAnchorsIn(child)
	}
}

// writeOutMerge replaces a mapping's merge by the pairs that it gives.
func (d *Draft) writeOutMerge(mapping *draftNode) {
	merged := mapping.merged()
	d.replace(mapping.find(mergeKey), nil)
	for _, p := range merged.pairs(fullBudget()) {
		if mapping.find(p.key) == nil {
			mapping.add(p.key, d.writtenOut(p.value))
		}
	}
}

// writeOutStaleAliases replaces each alias of a changed anchor, within a value, by what it meant.
func (d *Draft) writeOutStaleAliases(value *draftNode) {
	if !value.opened && !d.hasStaleAlias(value.node) {
		return
	}
	value.open()
	for _, e := range value.remaining() {
		n := e.value.node
		if n.kind != aliasNode {
			d.writeOutStaleAliases(e.value)
		} else if d.hasStaleAlias(n) {
			e.value = d.writtenOut(n)
		}
	}
}

func (d *Draft) hasStaleAlias(n *node) bool {
	if n.kind == aliasNode {
		return d.changedAnchors[n.resolved()]
	}
	return slices.ContainsFunc(n.children, d.hasStaleAlias)
}
