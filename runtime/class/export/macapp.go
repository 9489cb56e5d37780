package export

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"slowlight/runtime/wholefile"
)

// A Mac's program is signed together with the app round it, so an export has the whole app, unchanged. That goes in a
// zip, which keeps its leave to run through memory sticks and course sites. A script starts it on the level: macOS
// runs a downloaded app that is double-clicked from a hidden copy, which cannot see what lay beside it.
const (
	macApp        = "Slowlight.app"
	macProgram    = "Contents/MacOS/slowlight" // in the app
	macScriptName = "play.command"
	macScript     = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec ./" + macApp + "/" + macProgram + " play -- %s\n"
)

// appAround is the app that a program is in, if it is in one.
func appAround(program string) (app fs.FS, found bool) {
	if resolved, err := filepath.EvalSymlinks(program); err == nil { // it may have been linked onto the path
		program = resolved
	}
	folder, found := strings.CutSuffix(filepath.ToSlash(program), "/"+macProgram)
	return os.DirFS(folder), found
}

// zipWithApp makes a zip of one folder, which has an export's levels, an app, and the script that plays them.
func zipWithApp(folder string, levelFiles exportFiles, app fs.FS) ([]byte, error) {
	files, err := readApp(app)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, levelFiles)

	played := LevelName
	if _, isCourse := levelFiles[CourseName]; isCourse {
		played = CourseName
	}
	files[macScriptName] = wholefile.File{Data: fmt.Appendf(nil, macScript, played), Executable: true}
	return zipInFolder(folder, files)
}

func readApp(app fs.FS) (exportFiles, error) {
	if _, err := fs.Stat(app, macProgram); err != nil {
		return nil, err
	}
	files := exportFiles{}
	err := fs.WalkDir(app, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(app, name)
		files[path.Join(macApp, name)] = wholefile.File{Data: data, Executable: name == macProgram}
		return err
	})
	return files, err
}

func zipInFolder(folder string, files exportFiles) ([]byte, error) {
	inFolder := exportFiles{}
	for name, file := range files {
		inFolder[path.Join(folder, name)] = file
	}
	return wholefile.Zip(inFolder, time.Now())
}
