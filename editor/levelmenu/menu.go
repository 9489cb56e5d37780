// Package levelmenu is the window in which a student chooses a level. Start at Run. The editor's start screen shows
// the same Gallery.
package levelmenu

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/glview"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// A menu is the window in which a student chooses a level.
type menu struct {
	host *panels.Host
	user *settings.User

	gallery        *fyne.Container
	stopThumbnails context.CancelFunc

	coursePath string
	course     []Tile
	builtin    campaign.Campaign
	badges     map[*fyne.Container]campaign.Room
	tally      *widget.Label
	goOn       *widget.Button // to the first room that has yet to be won
}

// Run shows the built-in levels and a course: the file at a path or, with "", the user's last. It must be called on
// the main thread, and returns when its window is closed.
func Run(coursePath string) error {
	const width, height = 1260, 690

	user := settings.Load()
	shownCourse := cmp.Or(coursePath, user.Course)
	course, err := courseTiles(shownCourse)
	if err != nil && coursePath != "" { // the last course may have been moved, which is no fault
		return err
	}
	if err := raster.CheckDisplay(); err != nil {
		return err
	}

	application := panels.NewApp()
	panels.ApplyTheme(application, user)
	window := application.NewWindow("Slowlight")
	m := newMenu(window, user)
	m.show(shownCourse, course)
	application.Lifecycle().SetOnEnteredForeground(m.showProgress)           // each game is a program of its own
	application.Lifecycle().SetOnExitedForeground(func() { m.host.Say("") }) // the level is no longer starting
	window.Resize(fyne.NewSize(width, height))
	glview.ShowAndRun(window)
	return nil
}

func newMenu(window fyne.Window, user *settings.User) *menu {
	const sideWidth = 220

	host := panels.NewHost(window)
	host.NearFile = func() string { return user.Course }
	m := &menu{host: host, user: user, gallery: container.NewStack(), stopThumbnails: func() {}}
	m.builtin = campaign.Builtin()
	m.tally = &widget.Label{Wrapping: fyne.TextWrapWord}
	m.goOn = panels.SideButton("", theme.MediaPlayIcon(), nil)
	m.goOn.Importance = widget.HighImportance

	side := container.NewVBox(
		panels.Masthead(),
		panels.Paragraph("Choose a level, or play the campaign. Its first room teaches the keys."),
		panels.SideButton("Open a course…", theme.FolderOpenIcon(), m.chooseCourse),
		panels.SideButton("Comfort and keys…", theme.SettingsIcon(), func() { host.ShowComfort(user, func() {}) }),
		panels.Heading("The campaign"),
		m.tally,
		m.goOn,
		panels.SideButton("Forget my wins…", theme.DeleteIcon(), m.forgetWins),
	)
	left := panels.AtLeast(sideWidth, 0, container.NewPadded(side))
	window.SetContent(container.NewBorder(nil, host.Status, left, nil, m.gallery))
	return m
}

// show fills the gallery with a course's levels, and then the built-in ones.
func (m *menu) show(coursePath string, course []Tile) {
	m.stopThumbnails()
	ctx, cancel := context.WithCancel(context.Background())
	m.stopThumbnails = cancel
	m.coursePath, m.course = coursePath, course

	tiles := slices.Concat(course, BuiltinTiles(false))
	m.badges = map[*fyne.Container]campaign.Room{}
	for i, tile := range tiles {
		tiles[i].Badge = container.NewStack()
		m.badges[tiles[i].Badge] = campaign.RoomOf(tile.Name, tile.Source)
	}
	m.showProgress()
	m.gallery.Objects = []fyne.CanvasObject{Gallery(ctx, m.host, tiles, m.play)}
	m.gallery.Refresh()
}

// showProgress puts stars on each level that has a par or has been won, and sums up the campaign.
func (m *menu) showProgress() {
	progress := campaign.LoadProgress(m.user.Store())
	for badge, room := range m.badges {
		badge.RemoveAll()
		if earned := progress.Stars(room); earned > 0 || room.HasPar {
			badge.Add(starRow(earned, room.MostStars()))
		}
	}

	tally := progress.Tally(m.builtin.InChapters())
	m.tally.SetText(tally.String())
	next, found := progress.NextToWin(m.builtin)
	m.goOn.OnTapped = func() { m.play(next.Name) }
	m.goOn.Hidden = !found
	m.goOn.SetText(tally.Invitation())
}

func (m *menu) forgetWins() {
	m.host.Confirm(caption.ForgetWins, func() {
		m.host.Report(campaign.Forget(m.user.Store()))
		m.showProgress()
	})
}

// play tells the game of the course that the level is in, so that a win can lead on to the next.
func (m *menu) play(level string) {
	coursePath := ""
	if slices.ContainsFunc(m.course, func(tile Tile) bool { return tile.Name == level }) {
		coursePath = m.coursePath
	}
	m.host.Say("Starting…")
	m.host.Report(panels.Launch("play", "--course="+coursePath, "--", level))
}

func (m *menu) chooseCourse() {
	m.host.ChooseFile("Open a course", []string{".yaml", ".yml"}, func(path string) {
		course, err := courseTiles(path)
		if err != nil {
			m.host.Fail(err)
			return
		}
		m.host.Report(m.user.Change(func(user *settings.User) { user.Course = path }))
		m.show(path, course)
	})
}

func courseTiles(path string) ([]Tile, error) {
	course, err := class.ReadCourse(path)
	if err != nil {
		return nil, err
	}
	heading := cmp.Or(course.Title, "Your course")
	if course.Description != "" {
		heading += ": " + course.Description
	}

	var tiles []Tile
	for _, name := range course.Levels {
		source, file, err := levels.Open(name)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, Tile{Name: name, Heading: heading, Source: source, Folder: world.Folder(file)})
	}
	return tiles, nil
}
