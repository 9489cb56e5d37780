package levels

import (
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"slowlight/objects/pattern"
)

// Nearly all of a large level is its list of objects. Where that is a plain block list, this file parses its items
// apart from the rest: on all cores, and only those that an earlier version of the file did not have. Once it is
// unfolded, the tree is the same as parseYAML would give.

// An item is one item of the list of objects.
type item struct {
	start int    // of the line that has its dash
	text  string // its whole lines, up to the next item
	node  *node  // with its start counted from the start of the text
}

func (it item) end() int { return it.start + len(it.text) }

// parseByItems gives the tree, and its items for the next version. The tree is nil if the text has to be parsed whole:
// if it has anchors, faults, or another layout.
func parseByItems(text string, earlier []item) (*node, []item) {
	items := splitItems(text)
	if len(items) < 2 {
		return nil, nil
	}
	var unknown []*item
	for i, match := range matchEarlier(textsOf(earlier), textsOf(items)) {
		if match == noMatch {
			unknown = append(unknown, &items[i])
		} else {
			items[i].node = earlier[match].node
		}
	}

	// The rest of the file is parsed with the first item alone in its list.
	first := items[0]
	last := items[len(items)-1]
	root, hasAnchors, err := parseYAML(text[:first.end()] + text[last.end():])
	if err != nil || hasAnchors || !root.block {
		return nil, nil
	}
	if !parseItems(unknown) || !graftItems(root, items, text) {
		return nil, nil
	}
	return root, items
}

func textsOf(items []item) []string {
	texts := make([]string, len(items))
	for i, it := range items {
		texts[i] = it.text
	}
	return texts
}

var objectsLine = pattern.Lazy(`(?m)^objects: *(?:#.*)?\r?$`)

// splitItems cuts the list of objects into its items, going by indentation alone. It can be fooled, as by a dash in a
// quoted text, but then the pieces fail to parse as they should.
func splitItems(text string) []item {
	header := objectsLine().FindStringIndex(text)
	if header == nil {
		return nil
	}

	starts := make([]int, 0, strings.Count(text, "\n"))
	itemPrefix := "" // the first item's indentation and dash
	offset := header[1]
	for line := range strings.Lines(text[offset:]) {
		content := strings.TrimLeft(line, " ")
		indentation := line[:len(line)-len(content)]
		if len(starts) == 0 && strings.HasPrefix(content, "- ") {
			itemPrefix = indentation + "- "
		}

		startsItem := itemPrefix != "" && strings.HasPrefix(line, itemPrefix)
		continuesItem := itemPrefix != "" && len(indentation) > len(itemPrefix)-len("- ")
		if !startsItem && !continuesItem && !isBlankOrComment(content) {
			break
		}
		if startsItem {
			starts = append(starts, offset)
		}
		offset += len(line)
	}

	items := make([]item, len(starts))
	for i, start := range starts {
		end := offset
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		items[i] = item{start: start, text: text[start:end]}
	}
	return items
}

func isBlankOrComment(line string) bool {
	content := strings.TrimSpace(line)
	return content == "" || content[0] == '#'
}

// itemsPerBatch trades the cost of starting a parser against an even share of the work for each core.
const itemsPerBatch = 64

// parseItems gives each item its node, and tells whether all could be parsed apart.
func parseItems(items []*item) bool {
	var taken atomic.Int64 // how many items the workers have taken
	var failed atomic.Bool
	work := func() {
		simple := newLineParser()
		for !failed.Load() {
			end := int(taken.Add(itemsPerBatch))
			start := end - itemsPerBatch
			if start >= len(items) {
				return
			}
			var others []*item
			for _, it := range items[start:min(end, len(items))] {
				it.node = simple.foldItem(it.text)
				if it.node == nil {
					others = append(others, it)
				}
			}
			if !parseBatch(others) {
				failed.Store(true)
			}
		}
	}

	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), 1+len(items)/itemsPerBatch) {
		workers.Go(work)
	}
	workers.Wait()
	return !failed.Load()
}

// parseBatch parses some items as one list. It fails if one reaches into the next, which need not be its neighbour.
func parseBatch(items []*item) bool {
	var joined strings.Builder
	for _, it := range items {
		joined.WriteString(it.text)
	}
	list, hasAnchors, err := parseYAML(joined.String())
	if err != nil || hasAnchors || len(list.children) != len(items) {
		return false
	}

	textStart := int32(0) // of each item, in the joined text
	for i, it := range items {
		it.node = list.children[i]
		it.node.start += list.start - textStart
		textStart += int32(len(it.text))
		if it.node.start < 0 || int(it.node.start+it.node.length) > len(it.text) {
			return false
		}
	}
	return true
}

// graftItems puts all the items into a tree that was parsed with only the first, and makes it fit the whole text. It
// fails if the first item is not the one item of the tree's list of objects.
func graftItems(root *node, items []item, text string) bool {
	key := root.keyIndex("objects")
	if key < 0 {
		return false
	}
	list := root.children[key+1]
	listStart := root.start + list.start
	first := items[0]
	if len(list.children) != 1 || int(listStart+list.children[0].start) != first.start+int(first.node.start) {
		return false
	}

	list.children = make([]*node, len(items))
	copies := make([]node, len(items)) // the items' own nodes are shared with other versions
	for i, it := range items {
		copies[i] = *it.node
		copies[i].start += int32(it.start) - listStart
		list.children[i] = &copies[i]
	}

	grafted := items[len(items)-1].end() - first.end()
	for _, later := range root.children[key+2:] {
		later.start += int32(grafted)
	}
	list.length = blockLength(list, listStart, text)
	root.length = blockLength(root, root.start, text)
	return true
}

// blockLength reaches from a block collection's start in a text to the end of its last child's line.
func blockLength(n *node, start int32, text string) int32 {
	last := n.children[len(n.children)-1]
	end := lineEnd(text, int(start+last.start+last.length))
	return int32(end) - start
}
