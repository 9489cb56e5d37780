package panels

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
	"fyne.io/fyne/v2/widget"
)

// Fyne's save dialog opens the chosen file for writing, which empties it, before anyone has had a chance to save.
// While it is open, the file system is one in which writing does nothing.

type fileSystem interface {
	repository.WritableRepository
	repository.ListableRepository
	repository.HierarchicalRepository
}

type namesOnly struct{ fileSystem }

func (namesOnly) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) {
	return nameOnly{io.Discard, uri}, nil
}

type nameOnly struct {
	io.Writer
	uri fyne.URI
}

func (n nameOnly) URI() fyne.URI { return n.uri }
func (nameOnly) Close() error    { return nil }

func (h *Host) showChooser(d *dialog.FileDialog, title string, endings []string) {
	if folder, err := filepath.Abs(filepath.Dir(h.Near())); err == nil {
		if lister, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
			d.SetLocation(lister)
		}
	}
	d.SetTitleText(title)
	if endings != nil {
		d.SetFilter(storage.NewExtensionFileFilter(endings))
	}
	d.SetView(dialog.ListView)
	h.Open(d, 760, 520)
}

// ChooseFile asks for a file to read, whose name has one of some endings.
func (h *Host) ChooseFile(title string, endings []string, chosen func(path string)) {
	h.showChooser(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			h.Fail(err)
		} else if file != nil {
			_ = file.Close() // nothing was read
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, h.Window), title, endings)
}

// ChooseFolder asks for a folder.
func (h *Host) ChooseFolder(title string, chosen func(path string)) {
	h.showChooser(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			h.Fail(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, h.Window), title, nil)
}

// ChooseName asks where to save, and touches no file. A name with none of the endings gets the first.
func (h *Host) ChooseName(title, name string, endings []string, chosen func(path string)) {
	disk, err := repository.ForScheme("file")
	if err != nil {
		h.Fail(err)
		return
	}
	repository.Register("file", namesOnly{disk.(fileSystem)})
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		repository.Register("file", disk)
		if err != nil {
			h.Fail(err)
		} else if file != nil {
			h.ending(filepath.FromSlash(file.URI().Path()), endings, chosen)
		}
	}, h.Window)
	d.SetFileName(name + endings[0])
	h.showChooser(d, title, endings)
}

func (h *Host) ending(path string, endings []string, chosen func(path string)) {
	if !slices.Contains(endings, strings.ToLower(filepath.Ext(path))) {
		path += endings[0]
		if _, err := os.Stat(path); err == nil { // the chooser asked only about the name as it was typed
			h.Ask("Replace the file?", widget.NewLabel(filepath.Base(path)+" exists already."), Answer{"Replace", func() { chosen(path) }})
			return
		}
	}
	chosen(path)
}

// Export asks where to save something, and writes it off the UI thread.
func (h *Host) Export(what string, endings []string, write func(ctx context.Context, path string) error) {
	h.ChooseName("Save the "+what+" as "+strings.Join(endings, " or "), what, endings, func(path string) {
		h.Patiently("Saving the "+what, func(ctx context.Context) error { return write(ctx, path) }, func() { h.Say("Saved " + path) })
	})
}
