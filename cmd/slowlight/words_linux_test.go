package main

import (
	"encoding/json"
	"image"
	"net"
	"strings"

	"slowlight/editor/panels/panelstest"
)

// things lists the texts and pictures in the window. There are none while it is starting, or once it has gone.
func (d *desktop) things() []panelstest.Thing {
	connection, err := net.Dial("unix", d.socket)
	if err != nil {
		return nil
	}
	defer connection.Close()

	var things []panelstest.Thing
	_ = json.NewDecoder(connection).Decode(&things) // it may go at this very moment
	return things
}

// find waits for the first thing with just these words, and returns its place.
func (d *desktop) find(words string) image.Rectangle {
	d.Helper()
	var found image.Rectangle
	d.waitUntil("the window has "+words, func() bool {
		for _, thing := range d.things() {
			if thing.Words == words {
				found = thing.Rectangle
				return true
			}
		}
		return false
	})
	return found
}

// text is all the window's words, one space apart.
func (d *desktop) text() string {
	var words []string
	for _, thing := range d.things() {
		words = append(words, strings.Fields(thing.Words)...)
	}
	return strings.Join(words, " ")
}

func (d *desktop) waitForText(words string) {
	d.Helper()
	d.waitUntil("the window says "+words, func() bool { return strings.Contains(d.text(), words) })
}

// pointOn is a place on some words. It is near their start, since a text's rectangle may be far wider than the text.
func (d *desktop) pointOn(words string) image.Point {
	const mostIndent = 20 // pixels
	d.Helper()
	area := d.find(words)
	return area.Min.Add(image.Pt(min(area.Dx()/2, mostIndent), area.Dy()/2))
}

func (d *desktop) clickOn(words string) {
	d.Helper()
	d.click(d.pointOn(words))
}

// answerDialog types into the dialog that has a title.
func (d *desktop) answerDialog(title, text string) {
	d.Helper()
	d.waitForText(title)
	d.enter(text)
}
