package document

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/model"
)

// folderOf is where the pictures of the level at a path lie. Those of levels with no file yet wait among the user's own.
func folderOf(levelPath string) string {
	if folder, err := settings.Folder("pictures"); levelPath == "" && err == nil {
		return folder
	}
	return world.Folder(levelPath)
}

// Choose gives a slot a file from anywhere. One that is not below the level's folder is copied there.
func (d *Document) Choose(s Slot, file string) error {
	folder, err := filepath.Abs(folderOf(d.path))
	if err != nil {
		return err
	}
	if name, err := filepath.Rel(folder, file); err == nil && filepath.IsLocal(name) {
		return d.Write(s, filepath.ToSlash(name))
	}
	name := filepath.Base(file)
	if assets := world.NewAssets(filepath.Dir(file)); model.IsNamed(name) {
		_, err = assets.Model(name)
	} else {
		_, err = assets.Picture(name)
	}
	if err != nil {
		return err
	}
	prefix, err := carry([]objects.FileUse{{Name: name}}, filepath.Dir(file), folder)
	if err != nil {
		return err
	}
	return d.Write(s, prefix+name)
}

// carry copies files from one folder to another, and overwrites nothing: if a name is taken by something else, they
// all go into a new folder, whose name it returns. Files that are missing are problems of the level's already.
func carry(files []objects.FileUse, from, to string) (prefix string, err error) {
	contents := map[string][]byte{}
	for _, name := range world.NewAssets(from).Needed(files) {
		if data, err := world.ReadAsset(from, name); err == nil {
			contents[name] = data
		}
	}
	if len(contents) == 0 {
		return "", nil
	}
	if err := os.MkdirAll(to, 0o777); err != nil {
		return "", err
	}
	taken := func() bool {
		for name, data := range contents {
			if there, err := world.ReadAsset(to, prefix+name); !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(there, data) {
				return true
			}
		}
		return false
	}
	for n := 1; n < 1000 && taken(); n++ {
		prefix = fmt.Sprintf("pictures%d/", n)
	}
	for name, data := range contents {
		file := filepath.Join(to, prefix, name)
		if _, err := os.Lstat(file); err == nil {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), replace(file, data)); err != nil {
			return "", fmt.Errorf("its file %s could not be copied: %w", name, err)
		}
	}
	return prefix, nil
}

// takeAssets copies the level's files to another folder, and renames them in the text if it must.
func (d *Document) takeAssets(folder string) error {
	prefix, err := carry(d.level.Files, folderOf(d.path), folder)
	if err != nil || prefix == "" {
		return err
	}
	return d.Edit("Move pictures", func(draft *levels.Draft) {
		for _, f := range d.level.Files {
			path := levels.EntryPath(f.Entry).With(slices.Clone(f.Keys)...)
			draft.Set(path, levels.Quote(prefix+d.source.Words(path)[0]))
		}
	})
}
