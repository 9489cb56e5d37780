package export

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"slowlight/runtime/settings"
)

// A system is one that students' laptops have. An export has a program for each, if that can be found.
type system struct {
	title         string
	os, arch      string
	packageEnding string // of the archive in which Slowlight is released for it
	programSuffix string // tells its program from the others in an export
}

var systems = []system{
	{title: "Linux", os: "linux", arch: "amd64", packageEnding: ".tar.gz", programSuffix: "-linux"},
	{title: "Windows", os: "windows", arch: "amd64", packageEnding: ".zip", programSuffix: ".exe"},
	{title: "Macs with Apple chips", os: "darwin", arch: "arm64", packageEnding: ".zip", programSuffix: "-mac"},
	{title: "Macs with Intel chips", os: "darwin", arch: "amd64", packageEnding: ".zip", programSuffix: "-mac-intel"},
}

// isRunning tells whether this program is the system's. Only Macs are told apart by their chips.
func (s system) isRunning() bool {
	return s.os == runtime.GOOS && (s.arch == runtime.GOARCH || s.os != "darwin")
}

// A program is the file of an export that plays it on one system.
type program struct {
	name string
	data []byte
}

func (s system) packageFile() string {
	return fmt.Sprintf("slowlight-%s-%s-%s%s", settings.Version, s.os, s.arch, s.packageEnding)
}

func userPackagesFolder() string {
	folder, _ := settings.Folder("packages") // with no home folder, no package is found there
	return folder
}

// findProgram makes the system's program for some levels from the running one, or from a package of the same version.
// It is nil if there is none. It searches firstFolder, unless that is "", before the usual places.
func (s system) findProgram(firstFolder string, levelFiles exportFiles) (*program, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if s.isRunning() {
		return s.copyProgram(self, levelFiles)
	}

	here := filepath.Dir(self)
	folders := []string{userPackagesFolder(), filepath.Join(here, "packages"), here, filepath.Dir(here)}
	if firstFolder != "" {
		folders = append([]string{firstFolder}, folders...)
	}
	for _, folder := range folders {
		file, err := os.Open(filepath.Join(folder, s.packageFile()))
		if err != nil {
			continue
		}
		found, unpackErr := s.unpackProgram(file, levelFiles)
		if err := errors.Join(unpackErr, file.Close()); err != nil {
			return nil, fmt.Errorf("the package %s is damaged (%w): fetch it again", file.Name(), err)
		}
		return found, nil
	}
	return nil, nil
}

// copyProgram gives the exporting system's program the plainest name.
func (s system) copyProgram(self string, levelFiles exportFiles) (*program, error) {
	if app, found := appAround(self); found {
		return s.zipApp(app, levelFiles)
	}
	name := programName
	if s.os == "windows" {
		name += s.programSuffix
	}
	data, err := os.ReadFile(self)
	return &program{name: name, data: data}, err
}

func (s system) zipApp(app fs.FS, levelFiles exportFiles) (*program, error) {
	folder := programName + s.programSuffix
	data, err := zipWithApp(folder, levelFiles, app)
	return &program{name: folder + ".zip", data: data}, err
}

func (s system) unpackProgram(file *os.File, levelFiles exportFiles) (*program, error) {
	name := programName + s.programSuffix
	if s.packageEnding != ".zip" {
		data, err := programInTarGzip(file)
		return &program{name: name, data: data}, err
	}

	archive, err := openZip(file)
	if err != nil {
		return nil, err
	}
	if s.os != "darwin" {
		data, err := programInZip(archive)
		return &program{name: name, data: data}, err
	}
	app, err := fs.Sub(archive, macApp)
	if err != nil {
		return nil, err
	}
	return s.zipApp(app, levelFiles)
}

// isProgram tells whether a name in a package is the program's, and not that of the folder round it.
func isProgram(name string) bool {
	return strings.TrimSuffix(path.Base(name), ".exe") == "slowlight" && !strings.HasSuffix(name, "/")
}

func openZip(file *os.File) (*zip.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return zip.NewReader(file, info.Size())
}

func programInZip(archive *zip.Reader) ([]byte, error) {
	for _, entry := range archive.File {
		if isProgram(entry.Name) {
			return fs.ReadFile(archive, entry.Name)
		}
	}
	return nil, fs.ErrNotExist
}

func programInTarGzip(file io.Reader) ([]byte, error) {
	stream, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	archive := tar.NewReader(stream)
	for {
		entry, err := archive.Next()
		if err != nil {
			return nil, err
		}
		if isProgram(entry.Name) {
			return io.ReadAll(archive)
		}
	}
}
