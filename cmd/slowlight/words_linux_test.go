package main

import (
	"encoding/json"
	"fmt"
	"image"
	"net"
	"slices"
	"strings"

	"slowlight/editor/panels/panelstest"
	"slowlight/runtime/measure"
)

// These find their way about a window by its words, and then use the real pointer and keys.

func (d *desktop) things() (things []panelstest.Thing) {
	if conn, err := net.Dial("unix", d.socket); err == nil {
		_ = json.NewDecoder(conn).Decode(&things) // none, if it has just gone
		_ = conn.Close()
	}
	return things
}

// find waits for the first thing with just these words.
func (d *desktop) find(words string) (found image.Rectangle) {
	d.Helper()
	d.until("the window has "+words, func() bool {
		things := d.things()
		i := slices.IndexFunc(things, func(t panelstest.Thing) bool { return t.Words == words })
		if i >= 0 {
			found = things[i].Rectangle
		}
		return i >= 0
	})
	return found
}

func (d *desktop) text() string {
	var words []string
	for _, t := range d.things() {
		words = append(words, strings.TrimSpace(t.Words))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (d *desktop) says(words string) {
	d.Helper()
	d.until("the window says "+words, func() bool { return strings.Contains(d.text(), words) })
}

func (d *desktop) place(words string) image.Point {
	d.Helper()
	r := d.find(words)
	return r.Min.Add(image.Pt(min(r.Dx()/2, 20), r.Dy()/2))
}

func (d *desktop) press(words string) {
	d.Helper()
	d.click(d.place(words))
}

// at is a place in the 3D view, by shares of its width and height.
func (d *desktop) at(x, y float64) image.Point {
	d.Helper()
	r := d.find(panelstest.Picture)
	return r.Min.Add(image.Pt(int(x*float64(r.Dx())), int(y*float64(r.Dy()))))
}

func (d *desktop) write(text string) {
	d.do("key ctrl+a")
	d.run("xdotool", "type", "--delay", "20", "--", text)
}

// fill types into the inspector's field of a name, and with more values, into the ones after it.
func (d *desktop) fill(name string, values ...string) {
	d.Helper()
	r := d.find(name)
	d.click(image.Pt(r.Min.X+150, (r.Min.Y+r.Max.Y)/2))
	for i, value := range values {
		if d.write(value); i < len(values)-1 {
			d.do("key Tab")
		}
	}
	d.do("key Return")
}

// answer types into the dialog that has a title.
func (d *desktop) answer(title, text string) {
	d.Helper()
	d.says(title)
	d.write(text)
	d.do("key Return")
}

func (d *desktop) ask(command string) {
	d.Helper()
	d.do("key ctrl+shift+p")
	d.answer("Find a command", command)
}

// hold leaves the button down.
func (d *desktop) hold(from, to image.Point) {
	d.point(from)
	d.do("mousedown 1")
	d.point(from.Mul(3).Add(to).Div(4))
	d.point(to.Add(image.Pt(1, 0)))
	d.point(to)
}

func (d *desktop) drag(from, to image.Point) {
	d.hold(from, to)
	d.do("mouseup 1")
}

// add places an object from the palette.
func (d *desktop) add(kind string, x, y float64) {
	d.Helper()
	d.press(kind)
	d.click(d.at(x, y))
}

// edit goes past the start screen, and waits until the view shows the ground. It returns a way to close the window.
func (d *desktop) edit(title string, args ...string) func() error {
	d.Helper()
	cmd := d.open(title, args...)
	if len(args) == 0 {
		d.press("To the editor")
	}
	ground := d.at(0.52, 0.85)
	d.until("the editor shows the ground", func() bool { c := d.picture().RGBAAt(ground.X, ground.Y); return c.G > c.R+15 && c.G > c.B+15 })
	return func() error {
		d.run("wmctrl", "-i", "-c", d.window)
		return cmd.Wait()
	}
}

func (d *desktop) save(name string) string {
	d.Helper()
	if d.do("key ctrl+s"); strings.HasPrefix(d.title(), "Untitled") {
		d.answer("Save the level", strings.TrimSuffix(name, ".yaml"))
	}
	d.until("it is saved", func() bool { return strings.HasPrefix(d.title(), name+" - ") })
	return d.file(name)
}

func (d *desktop) report(file string, flags ...any) (report measure.Report) {
	d.Helper()
	args := append([]string{"run", file, "--format", "json"}, strings.Fields(fmt.Sprintln(flags...))...)
	d.must(json.Unmarshal([]byte(d.run("slowlight", args...)), &report))
	return report
}
