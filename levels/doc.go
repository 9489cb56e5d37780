// Package levels is the file format: it reads, checks, edits and writes levels, and holds the built-in ones.
//
// The text is the document. An edit changes only the text that it must, so comments, order and spelling survive.
//
// Start with Source, which is a file's text and its parsed form. Open and Parse make one. From there:
//
//   - Source.Read gives an objects.Level, and lists its Problems. It walks the fields that each kind declares, and
//     knows no kind itself (read.go, reader.go, params.go, entries.go, cache.go).
//   - Has, Words, Snippet and their like tell what is written at a Path (query.go).
//   - Source.Draft starts an edit, and Draft.Finish gives the next Source (draft.go, draftnode.go, writer.go).
//
// Under all of these lies a tree of nodes that know their places in the text (node.go). The YAML library makes that
// tree (syntax.go, convert.go), and items.go and oneline.go make it quickly for a large level. What YAML refuses or
// loses is explained in slips.go and lostwords.go.
package levels
