package editor

import (
	"fmt"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/settings"
)

// start offers the work of editors that died, and begins to watch over this one's.
func (f *files) start() {
	go func() {
		for range time.Tick(time.Second) {
			fyne.Do(f.watch)
		}
	}()
	if f.student != nil { // their work is in the hand-in
		return
	}
	root, err := settings.Folder("recovery")
	if err == nil {
		for _, orphan := range document.Orphans(root) {
			f.offer(orphan)
		}
		f.keeper, err = document.NewKeeper(root)
	}
	if err != nil {
		f.Report(fmt.Errorf("no recovery copy can be kept, so save often: %w", err))
	}
}

func (f *files) edited() { f.unkept = true }

// keepNow tells whether the copy is on the disk.
func (f *files) keepNow() bool {
	if f.student != nil {
		err := f.student.desk.Save()
		f.Report(err)
		return err == nil
	}
	if f.keeper == nil {
		return false
	}
	err := f.keeper.Keep(f.doc.Snapshot())
	f.Report(err)
	return err == nil
}

// watch keeps the recovery copy, and takes in changes from outside.
func (f *files) watch() {
	if f.closed {
		return
	} else if f.student != nil {
		f.keepNow()
		return
	}
	if f.keeper != nil && f.unkept {
		f.unkept = false
		go func(c document.Copy) {
			if err := f.keeper.Keep(c); err != nil {
				fyne.Do(func() { f.Report(fmt.Errorf("the recovery copy could not be written, so save often: %w", err)) })
			}
		}(f.doc.Snapshot())
	}
	var now fileState
	if info, err := os.Stat(f.doc.Path()); err == nil {
		now = fileState{info.ModTime(), info.Size()}
	}
	if now == f.seen || f.viewport.drag != nil || f.viewport.errand != nil {
		return
	}
	f.seen = now
	reloaded, err := f.doc.Reload()
	if f.Report(err); reloaded {
		f.Say("Another program changed the file, and it was read again. Undo brings back what was here.")
	}
}

func (f *files) offer(orphan document.Copy) {
	var banner *fyne.Container
	hide := func() {
		f.banners.Remove(banner)
		f.Window.Content().Refresh()
	}
	discard := func() { f.Report(orphan.Discard()); hide() }
	recoverIt := func() {
		doc, err := orphan.Recover()
		if f.Report(err); err != nil {
			return
		}
		if f.hold(doc); f.keepNow() {
			discard()
		} else {
			hide()
		}
	}
	text := fmt.Sprintf("Unsaved work was found: %q, from %s", orphan.Title, orphan.Time.Format("2 Jan, 15:04"))
	banner = container.NewBorder(nil, nil, widget.NewIcon(theme.HistoryIcon()), container.NewHBox(
		&widget.Button{Text: "Recover", Importance: widget.HighImportance, OnTapped: func() { f.afterAsking(recoverIt) }},
		widget.NewButton("Discard", func() {
			f.Ask("Discard the unsaved work?", widget.NewLabel("It cannot be brought back."), panels.Answer{Text: "Discard it", Do: discard})
		})), panels.Heading(text))
	f.banners.Add(banner)
}

func (f *files) showBackups() {
	f.settle()
	backups, about := f.doc.Backups(), "Choose one to bring it back. Undo returns to what is here now."
	if backups == nil {
		about = "There are none yet. Each save keeps the one before it."
	}
	rows := container.NewVBox(panels.Paragraph(about))
	d := dialog.NewCustom("Earlier saves of "+f.doc.Name(), "Close", container.NewVScroll(rows), f.Window)
	for _, b := range backups {
		rows.Add(widget.NewButtonWithIcon(b.Saved.Format("Monday 2 January 2006, 15:04:05"), theme.HistoryIcon(), func() {
			d.Hide()
			f.edit(func() error { return f.doc.Restore(b) })()
		}))
	}
	f.Open(d, 460, 440)
}
