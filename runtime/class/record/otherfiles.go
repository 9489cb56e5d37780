package record

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/pattern"
)

// This file says what a file is that was handed in by mistake, or that another program has saved again.

const sendTheFile = "ask for the file that Slowlight saved"

// SignatureSize is how much of a file RefuseOtherFormats needs, in bytes.
const SignatureSize = 64

// otherFormats has what files are, by how they start.
var otherFormats = []struct{ start, name string }{
	{start: "%PDF", name: "a PDF"},
	{start: `{\rtf`, name: "rich text (RTF), as TextEdit and WordPad save it"},
	{start: "PK\x03\x04", name: "a zip"},
	{start: "\xD0\xCF\x11\xE0", name: "a Word document or another Office file"},
	{start: "\x89PNG", name: "a PNG picture"},
	{start: "\xFF\xD8\xFF", name: "a JPEG picture"},
	{start: "GIF8", name: "a GIF picture"},
	{start: "Rar!", name: "a RAR archive"},
	{start: "7z\xBC\xAF", name: "a 7z archive"},
	{start: "\x1F\x8B", name: "a gzip archive"},
	{start: "MZ\x90", name: "a program"},
	{start: "\x7FELF", name: "a program"},
	{start: "<!DOCTYPE html", name: "a web page (HTML)"},
	{start: "<!doctype html", name: "a web page (HTML)"},
	{start: "<html", name: "a web page (HTML)"},
}

// officeFormats has the documents that are zips inside, by their endings.
var officeFormats = map[string]string{
	".docx":  "a Word document",
	".xlsx":  "an Excel workbook",
	".pptx":  "a PowerPoint presentation",
	".odt":   "an OpenDocument text",
	".ods":   "an OpenDocument spreadsheet",
	".pages": "a Pages document",
}

// RefuseOtherFormats names the format of a file that is not plain text, if it is a common one.
func RefuseOtherFormats(name string, start []byte, what string) error {
	start = bytes.TrimLeft(start, "\uFEFF \r\n")
	for _, format := range otherFormats {
		if !bytes.HasPrefix(start, []byte(format.start)) {
			continue
		}
		found := format.name
		if document, isDocument := officeFormats[strings.ToLower(path.Ext(name))]; isDocument && found == "a zip" {
			found = document
		}
		return fmt.Errorf("this is %s, and not %s: %s", found, what, sendTheFile)
	}
	return nil
}

var (
	mailHeader = pattern.Lazy(`(?im)^(MIME-Version|Message-ID|Subject): `)
	levelStart = pattern.Lazy(`(?im)^\x{FEFF}?format: *\d`)
)

// explainOtherText says why a text that cannot be read into some fields is not a file of theirs, if it can tell.
func explainOtherText(text, what string, fields []field.Field) error {
	firstKey := fields[0].Key + ":"
	before, after, hasFirstKey := strings.Cut(text, firstKey)
	_, afterBlankLine, _ := strings.Cut(strings.ReplaceAll(after, "\r", ""), "\n\n")

	switch {
	case strings.TrimSpace(text) == "":
		return fmt.Errorf("this file is empty: %s", sendTheFile)
	case hasFirstKey && (hasStrayLine(before, fields) || hasStrayLine(afterBlankLine, fields)):
		return fmt.Errorf("this is %s with other text around it, as in a mail: remove that text, or %s",
			what, sendTheFile)
	case !hasFirstKey && mailHeader().MatchString(text):
		return fmt.Errorf("this is a mail, and not %s: save its attachment", what)
	case !hasFirstKey && levelStart().MatchString(text):
		return fmt.Errorf("this is a level, and not %s: %s", what, sendTheFile)
	}
	return nil
}

// hasStrayLine tells whether a text has a line that is not indented, and is no comment, list item or field.
func hasStrayLine(text string, fields []field.Field) bool {
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		if strings.ContainsAny(line[:1], " \t\r\n#-") {
			continue
		}
		key, _, _ := strings.Cut(line, ":")
		if field.Find(fields, key) == nil {
			return true
		}
	}
	return false
}
