package class

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"slowlight/runtime/settings"
)

// A system is one that students' laptops have.
type system struct{ title, os, arch, ending, suffix string }

var systems = []system{
	{"Linux", "linux", "amd64", ".tar.gz", "-linux"}, {"Windows", "windows", "amd64", ".zip", ".exe"},
	{"Macs with Apple chips", "darwin", "arm64", ".zip", "-mac"}, {"Macs with Intel chips", "darwin", "amd64", ".zip", "-mac-intel"},
}

func (s system) own() bool {
	return s.os == runtime.GOOS && (s.arch == runtime.GOARCH || s.os != "darwin")
}

func (s system) name() string {
	if s.own() && s.os != "windows" {
		return Player
	}
	return Player + s.suffix
}

// program is this one, or the one in a package of the same version; nil if there is none.
func (s system) program(folder string) ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	} else if s.own() {
		return os.ReadFile(self)
	}
	users, _ := settings.Folder("packages")
	here := filepath.Dir(self)
	for _, folder := range []string{cmp.Or(folder, users), users, filepath.Join(here, "packages"), here, filepath.Dir(here)} {
		file, err := os.Open(filepath.Join(folder, fmt.Sprintf("slowlight-%s-%s-%s%s", settings.Version, s.os, s.arch, s.ending)))
		if err != nil {
			continue
		}
		program, err := unpack(file)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("the package %s is damaged (%w): fetch it again", file.Name(), err)
		}
		return program, nil
	}
	return nil, nil
}

func unpack(file *os.File) ([]byte, error) {
	isProgram := func(name string) bool {
		return strings.TrimSuffix(path.Base(name), ".exe") == "slowlight" && !strings.HasSuffix(name, "/")
	}
	if info, err := file.Stat(); err == nil && filepath.Ext(file.Name()) == ".zip" {
		archive, err := zip.NewReader(file, info.Size())
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return isProgram(f.Name) }); i >= 0 {
			return fs.ReadFile(archive, archive.File[i].Name)
		}
		return nil, fs.ErrNotExist
	}
	stream, err := gzip.NewReader(file)
	for archive := tar.NewReader(stream); err == nil; {
		var entry *tar.Header
		if entry, err = archive.Next(); err == nil && isProgram(entry.Name) {
			return io.ReadAll(archive)
		}
	}
	return nil, err
}
