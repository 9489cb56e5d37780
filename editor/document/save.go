package document

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"slowlight/levels"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// ErrChangedOutside says that saving would overwrite what another program wrote, or that reloading would lose edits.
var ErrChangedOutside = errors.New("another program has changed the file since it was opened")

// Path is the document's file, or "" if it has none yet.
func (d *Document) Path() string { return d.path }

// Name is what the window calls the document.
func (d *Document) Name() string {
	if d.path == "" {
		return "Untitled"
	}
	return filepath.Base(d.path)
}

// Modified tells whether closing now would lose something.
func (d *Document) Modified() bool { return !bytes.Equal(d.saved, d.source.Bytes()) }

// Save writes the document to its file, unless another program has changed that. SaveAs with the same path overwrites
// it even so.
func (d *Document) Save() error {
	onDisk, err := levels.ReadFile(d.path)
	if err == nil && !bytes.Equal(onDisk, d.saved) && !bytes.Equal(onDisk, d.source.Bytes()) {
		return ErrChangedOutside
	}
	return d.SaveAs(d.path)
}

// SaveAs replaces a file whole or not at all, and makes it the document's. The level's pictures and models go with it.
func (d *Document) SaveAs(path string) error {
	_ = backUp(path, d.source.Bytes()) // a failed backup is no reason not to save
	if err := d.writeTo(path); err != nil {
		return fmt.Errorf("%s was not saved, and is as it was: %w", filepath.Base(path), err)
	}

	d.saved = d.source.Bytes()
	if path != d.path {
		d.path = path
		d.assets = world.NewAssets(assetFolder(path))
		d.load(d.source.Named(path))
	}
	d.notify()
	return nil
}

// writeTo writes the level and, if it is moving, its assets. If that fails, the document and the folder stay as they
// were.
func (d *Document) writeTo(path string) error {
	if err := wholefile.SpareInputs(d.assets.Paths(d.level.Files), path); err != nil {
		return err
	}
	if path == d.path {
		return wholefile.Write(path, d.source.Bytes())
	}

	return copyAssets(d.level.Files, assetFolder(d.path), assetFolder(path), func(prefix string) error {
		moved := d.Trial()
		if err := moved.prefixAssetNames(prefix); err != nil {
			return err
		}
		if err := wholefile.Write(path, moved.source.Bytes()); err != nil {
			return err
		}
		return d.prefixAssetNames(prefix)
	})
}

// Reload takes in what another program has written to the file, as an undo step, and tells whether it did. It does not
// if there are unsaved edits, or if the file does not parse.
func (d *Document) Reload() (reloaded bool, err error) {
	if d.path == "" {
		return false, nil
	}
	onDisk, err := levels.ReadFile(d.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d.saved = nil
		d.notify()
		return false, fmt.Errorf("%s is no longer there: save to write it again", d.Name())
	case err != nil:
		return false, err
	case bytes.Equal(onDisk, d.saved):
		return false, nil
	case d.Modified() && !bytes.Equal(onDisk, d.source.Bytes()):
		return false, ErrChangedOutside
	}

	next, err := d.source.Reparse(onDisk)
	if err != nil {
		return false, err
	}
	d.saved = onDisk
	d.ReplaceSource("Reload", next)
	return true, nil
}
