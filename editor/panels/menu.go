package panels

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// Masthead is the program's icon and name.
func Masthead() fyne.CanvasObject {
	return row(AtLeast(40, 40, widget.NewIcon(AppIcon)), &widget.Label{Text: "Slowlight", SizeName: theme.SizeNameHeadingText, TextStyle: fyne.TextStyle{Bold: true}})
}

// Launch starts the program again, in a process of its own. That shows its own errors.
func Launch(args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self, args...)
	if err := child.Start(); err != nil {
		return err
	}
	go func() { _ = child.Wait() }()
	return nil
}

// A menu lets a student choose a level.
type menu struct {
	Host
	user    *settings.User
	shelves *fyne.Container
	stop    context.CancelFunc
}

// Menu shows the built-in levels and a course: the file at a path or, with "", the user's last. It must be called on the main
// thread, and returns when its window is closed.
func Menu(path string) error {
	m := &menu{user: settings.Load(), shelves: container.NewStack(), stop: func() {}}
	tiles, err := courseTiles(cmp.Or(path, m.user.Course))
	if err != nil && path != "" {
		return err
	}
	if err := raster.CheckDisplay(); err != nil {
		return err
	}
	a := NewApp()
	Dress(a, m.user)
	m.Host = Host{Window: a.NewWindow("Slowlight"), Status: &widget.Label{Truncation: fyne.TextTruncateEllipsis}, Key: func(*fyne.KeyEvent) {}, Near: func() string { return m.user.Course }}
	m.Done = m.Window.Canvas().Unfocus
	name := m.Field(func() {})
	name.Hold(m.user.Name, "For your hand-ins")
	play := func(level string) {
		m.Say("Starting…")
		m.Report(errors.Join(m.user.Change(func(u *settings.User) { u.Name = strings.TrimSpace(name.Text) }), Launch("play", "--", level)))
	}
	button := func(text string, icon fyne.Resource, tapped func()) *widget.Button {
		return &widget.Button{Text: text, Icon: icon, Alignment: widget.ButtonAlignLeading, OnTapped: tapped}
	}
	side := column(Masthead(), Paragraph("Choose a level. If you are new, start with First steps."), Heading("Your name"), name,
		button("Open a course…", theme.FolderOpenIcon(), func() { m.chooseCourse(play) }),
		button("Comfort and keys…", theme.SettingsIcon(), func() { m.ShowComfort(m.user, func() {}) }))
	m.show(tiles, play)
	m.Window.SetContent(container.NewBorder(nil, m.Status, AtLeast(220, 0, container.NewPadded(side)), nil, m.shelves))
	m.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			m.Dismiss()
		}
	})
	m.Window.Resize(fyne.NewSize(1260, 690))
	m.Window.ShowAndRun()
	return nil
}

func (m *menu) show(course []Tile, play func(string)) {
	m.stop()
	var ctx context.Context
	ctx, m.stop = context.WithCancel(context.Background())
	m.shelves.Objects = []fyne.CanvasObject{m.Shelves(ctx, append(course, BuiltinTiles(false)...), play)}
	m.shelves.Refresh()
}

func (m *menu) chooseCourse(play func(string)) {
	m.ChooseFile("Open a course", []string{".yaml", ".yml"}, func(path string) {
		tiles, err := courseTiles(path)
		if err != nil {
			m.Fail(err)
			return
		}
		m.Report(m.user.Change(func(u *settings.User) { u.Course = path }))
		m.show(tiles, play)
	})
}

func courseTiles(path string) (tiles []Tile, err error) {
	c, err := class.ReadCourse(path)
	if err != nil {
		return nil, err
	}
	for _, name := range c.Levels {
		source, file, err := levels.Open(name)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, Tile{name, strings.TrimSuffix(cmp.Or(c.Title, "Your course")+": "+c.Description, ": "), source, world.Folder(file)})
	}
	return tiles, nil
}
