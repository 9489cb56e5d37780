package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The window tests drive the real program from outside, with a real pointer and keys. This file starts programs and
// sends them input; words_linux_test.go finds things in a window by their words, screenshot_linux_test.go looks at its
// pixels, and editing_linux_test.go has the editor's common gestures.

const (
	waitLimit    = 90 * time.Second // a first game compiles its shaders, on a machine that may be busy
	pollInterval = 50 * time.Millisecond

	// inputPause follows each input, in seconds. Fyne takes input sixty times a second, and a click is where the
	// pointer then is.
	inputPause = "0.2"
)

// A desktop is an X server and a window manager of the test's own, with a home folder. Without them the test fails.
type desktop struct {
	testing.TB
	home         string
	env          []string
	program      string // what open starts
	socketFolder string

	window string // the id of the window that is driven
	socket string // on which that window lists its words
}

func newDesktop(t testing.TB) *desktop { return newDesktopOfSize(t, "1366x768") }

func newDesktopOfSize(t testing.TB, size string) *desktop {
	d := &desktop{TB: t, home: t.TempDir(), program: "slowlight"}

	socketFolder, err := os.MkdirTemp("", "") // a socket's path must be shorter than TempDir's
	d.must(err)
	t.Cleanup(func() { _ = os.RemoveAll(socketFolder) })
	d.socketFolder = socketFolder

	d.env = append(os.Environ(),
		"DISPLAY="+d.startXServer(size),
		"HOME="+d.home,
		"XDG_CONFIG_HOME="+d.path("config"),
		"XDG_CACHE_HOME="+d.path("cache"),
		"FYNE_SCALE=1",
		"FYNE_THEME=dark",
		"MALLOC_PERTURB_=165", // a driver that reads freed memory then crashes every time
	)

	d.start(d.command("openbox"))
	d.waitUntil("the window manager is up", func() bool {
		_, err := d.try("wmctrl", "-m")
		return err == nil
	})
	return d
}

// startXServer returns the display's name.
func (d *desktop) startXServer(size string) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	d.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})

	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	return ":" + strings.TrimSpace(number)
}

func (d *desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// waitUntil fails the test if something does not come true in time.
func (d *desktop) waitUntil(what string, isTrue func() bool) {
	d.Helper()
	deadline := time.Now().Add(waitLimit)
	for !isTrue() {
		if time.Now().After(deadline) {
			d.keepScreenshot()
			d.Fatalf("it never came true that %s", what)
		}
		time.Sleep(pollInterval)
	}
}

// path is that of a file in the home folder.
func (d *desktop) path(name string) string { return filepath.Join(d.home, name) }

// readFile is "" for a file that is not there.
func (d *desktop) readFile(name string) string {
	data, _ := os.ReadFile(d.path(name))
	return string(data)
}

func (d *desktop) writeFile(name, text string) {
	d.Helper()
	d.must(os.WriteFile(d.path(name), []byte(text), 0o644))
}

// command runs on the desktop, in its home folder.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = slices.Clone(d.env)
	cmd.Dir = d.home
	return cmd
}

// try runs a program to its end, and returns its output.
func (d *desktop) try(name string, args ...string) (string, error) {
	var out strings.Builder
	cmd := d.command(name, args...)
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		return "", err
	}
	err := waitForEnd(cmd)
	return out.String(), err
}

// waitForEnd is Wait, but ends a program that hangs. One in Go then prints where its goroutines were.
func waitForEnd(program *exec.Cmd) error {
	watchdog := time.AfterFunc(waitLimit, func() { _ = program.Process.Signal(syscall.SIGQUIT) })
	defer watchdog.Stop()
	return program.Wait()
}

// run is try, for a program that must succeed.
func (d *desktop) run(name string, args ...string) string {
	d.Helper()
	out, err := d.try(name, args...)
	if err != nil {
		d.Fatalf("%s %v: %v", name, args, err)
	}
	return out
}

// start runs a command until the test ends. If it panics, the test fails.
func (d *desktop) start(cmd *exec.Cmd) {
	var log bytes.Buffer
	cmd.Stderr = &log
	cmd.WaitDelay = time.Second
	d.must(cmd.Start())

	d.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if d.Failed() || strings.Contains(log.String(), "panic") {
			d.Errorf("%s said: %s", cmd.Args[0], &log)
		}
	})
}

// programCommand is a command for the program under test. From here on, the desktop reads that one's words.
func (d *desktop) programCommand(args ...string) *exec.Cmd {
	d.socket = filepath.Join(d.socketFolder, fmt.Sprint(time.Now().UnixNano()))
	cmd := d.command(d.program, args...)
	cmd.Env = append(cmd.Env, socketVariable+"="+d.socket)
	return cmd
}

// open starts the program under test, and waits for its window.
func (d *desktop) open(title string, args ...string) *exec.Cmd {
	d.Helper()
	cmd := d.programCommand(args...)
	d.start(cmd)
	d.waitForWindow(title)
	return cmd
}

// waitForWindow waits until the active window has some words in its title, and drives that one from then on.
func (d *desktop) waitForWindow(title string) {
	d.Helper()
	d.waitUntil("a window is named "+title, func() bool {
		id, _ := d.try("xdotool", "getactivewindow")
		d.window = strings.TrimSpace(id)
		return strings.Contains(d.title(), title)
	})
}

// title is "" once the window is gone.
func (d *desktop) title() string {
	title, _ := d.try("xdotool", "getwindowname", d.window)
	return title
}

func (d *desktop) waitForTitle(start string) {
	d.Helper()
	d.waitUntil("the title starts with "+start, func() bool { return strings.HasPrefix(d.title(), start) })
}

// closeWindow closes the window as a user would. The program must then end with no error.
func (d *desktop) closeWindow(program *exec.Cmd) {
	d.Helper()
	d.run("wmctrl", "-i", "-c", d.window)
	d.must(waitForEnd(program))
}

// closeAtEnd is for the window of a program that the test did not start. That may write into the home folder until it
// has ended.
func (d *desktop) closeAtEnd() {
	window := d.window
	process := strings.TrimSpace(d.run("xdotool", "getwindowpid", window))
	d.Cleanup(func() {
		_, _ = d.try("wmctrl", "-i", "-c", window)
		d.waitUntil("its program has ended", func() bool {
			_, err := os.Readlink(filepath.Join("/proc", process, "exe"))
			return err != nil
		})
	})
}

// kill ends the program with no warning.
func (d *desktop) kill(program *exec.Cmd) {
	d.Helper()
	d.must(program.Process.Kill())
	d.waitUntil("its window is gone", func() bool { return d.title() == "" })
}

// send gives input, as commands of xdotool.
func (d *desktop) send(commands string) {
	d.run("xdotool", append(strings.Fields(commands), "sleep", inputPause)...)
}

// movePointer moves it to a place in the window.
func (d *desktop) movePointer(to image.Point) {
	d.send(fmt.Sprintf("mousemove --window %s %d %d", d.window, to.X, to.Y))
}

func (d *desktop) click(at image.Point) {
	d.movePointer(at)
	d.send("click 1 sleep " + inputPause)
}

// startDrag leaves the button down. It moves in a few steps, as a hand does.
func (d *desktop) startDrag(from, to image.Point) {
	d.movePointer(from)
	d.send("mousedown 1")
	d.movePointer(from.Mul(3).Add(to).Div(4))
	d.movePointer(to.Add(image.Pt(1, 0)))
	d.movePointer(to)
}

func (d *desktop) drag(from, to image.Point) {
	d.startDrag(from, to)
	d.send("mouseup 1")
}

// typeOver replaces the text of the field that has the keyboard.
func (d *desktop) typeOver(text string) {
	d.send("key ctrl+a")
	d.run("xdotool", "type", "--delay", "20", "--", text)
}

// enter is typeOver, and then Return.
func (d *desktop) enter(text string) {
	d.typeOver(text)
	d.send("key Return")
}
