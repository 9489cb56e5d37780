package levels

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Open parses a file or, if none of that name can be read, a built-in level. The path is the file's, or "" for a
// built-in. An error is of type Problems.
func Open(name string) (source *Source, path string, err error) {
	data, fileErr := ReadFile(name)
	if fileErr == nil {
		source, err = Parse(name, data)
		return source, name, err
	}
	builtin, builtinErr := FindBuiltin(name)
	if builtinErr == nil {
		return builtin.Source(), "", nil
	}

	var message string
	switch {
	case !errors.Is(fileErr, fs.ErrNotExist):
		message = fileErr.Error()
	case filepath.Ext(name) == "":
		message = "there is no such file, and " + builtinErr.Error()
	default:
		message = "there is no such file: check its name and folder"
	}
	return nil, "", fileProblem(name, "", 0, message)
}

// ReadFile reads a level's file. Of one that is too large it reads no more than Parse needs to refuse it.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}
