//go:build unix

package export

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func writeMacPackage(t *testing.T, mac system, files exportFiles) (folder string) {
	folder = t.TempDir()
	packed, err := zipInFolder(macApp, files)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, mac.packageFile()), packed, 0o644))
	return folder
}

// foreignMac is one whose program can only come from a package.
func foreignMac() system {
	if appleChips := systems[2]; !appleChips.isRunning() {
		return appleChips
	}
	return systems[3]
}

func TestAMacGetsTheWholeAppAndAScriptThatStartsIt(t *testing.T) {
	const seal = "Contents/_CodeSignature/CodeResources"
	mac := foreignMac()
	packages := writeMacPackage(t, mac, exportFiles{
		macProgram: {Data: []byte("#!/bin/sh\necho \"$1\" && cat \"$3\"\n")}, // it prints its command, and the level
		seal:       {Data: []byte("sealed")},
	})

	for _, played := range []string{LevelName, CourseName} {
		program, err := mac.findProgram(packages, exportFiles{played: {Data: []byte("title: Mine")}})
		must(t, err)
		packed := filepath.Join(t.TempDir(), program.name)
		must(t, os.WriteFile(packed, program.data, 0o644))
		archive, err := zip.OpenReader(packed)
		must(t, err)
		unpacked := filepath.Join(t.TempDir(), "my downloads")
		must(t, os.CopyFS(unpacked, archive))
		must(t, archive.Close())

		folder := filepath.Join(unpacked, strings.TrimSuffix(program.name, ".zip"))
		said, err := exec.Command(filepath.Join(folder, macScriptName)).CombinedOutput()
		if err != nil || string(said) != "play\ntitle: Mine" {
			t.Errorf("for %s the script says %q: %v", played, said, err)
		}

		app, found := appAround(filepath.Join(folder, macApp, macProgram))
		files, err := readApp(app)
		if !found || err != nil || len(files) != 2 || string(files[macApp+"/"+seal].Data) != "sealed" {
			t.Errorf("the app has changed, and holds %v: %v", files, err)
		}
	}
}

func TestAMacPackageWithNoProgramIsDamaged(t *testing.T) {
	mac := foreignMac()
	packages := writeMacPackage(t, mac, exportFiles{"Contents/Info.plist": {}})
	if _, err := mac.findProgram(packages, exportFiles{}); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("the error is %v", err)
	}
}
