package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/record"
	"slowlight/runtime/world/worldtest"
)

// A zipMaker writes a zip into memory.
type zipMaker struct {
	t      testing.TB
	bytes  bytes.Buffer
	writer *zip.Writer
}

func newZipMaker(t testing.TB) *zipMaker {
	z := &zipMaker{t: t}
	z.writer = zip.NewWriter(&z.bytes)
	return z
}

func (z *zipMaker) add(name, text string, mode fs.FileMode) {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate}
	header.SetMode(mode)
	file, err := z.writer.CreateHeader(header)
	must(z.t, err)
	_, err = file.Write([]byte(text))
	must(z.t, err)
}

// addRaw adds a file whose header need not tell the truth.
func (z *zipMaker) addRaw(header zip.FileHeader, stored string) {
	file, err := z.writer.CreateRaw(&header)
	must(z.t, err)
	_, err = file.Write([]byte(stored))
	must(z.t, err)
}

// save writes the zip, alone in a folder.
func (z *zipMaker) save() (path string) {
	must(z.t, z.writer.Close())
	path = filepath.Join(z.t.TempDir(), "download.zip")
	must(z.t, os.WriteFile(path, z.bytes.Bytes(), 0o600))
	return path
}

// zipOfFolder has a folder's plain files, as Moodle would name them.
func zipOfFolder(t testing.TB, folder string) (path string) {
	entries, err := os.ReadDir(folder)
	must(t, err)
	z := newZipMaker(t)
	for i, entry := range entries {
		if entry.Type().IsRegular() {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			must(t, err)
			z.add(fmt.Sprintf("Student_%d_assignsubmission_file_/%s", i, entry.Name()), string(data), 0)
		}
	}
	return z.save()
}

func TestAZipAndItsFolderGiveTheSameRows(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	files := map[string]string{
		"Élève_71_assignsubmission_file_/lab.yaml": rulerWork(master),
		"Élève_71_assignsubmission_file_/a.pdf":    "%PDF-1.4",
		"a/b.yaml":            rulerWork(master, signed("B", ""), answering(1, "9")),
		"a-b.yaml":            rulerWork(master, signed("C", "")),
		"__MACOSX/a/._b.yaml": "?",
		"a/Thumbs.db":         "?",
	}
	z, folder := newZipMaker(t), t.TempDir()
	for name, text := range files {
		z.add(name, text, 0)
	}
	worldtest.WriteFiles(t, folder, files)

	_, ofZip := gradeToCSV(t, master.Plan, z.save())
	_, ofFolder := gradeToCSV(t, master.Plan, folder)
	zipRows, folderRows := ofZip.MarkSheet().Rows, ofFolder.MarkSheet().Rows
	if len(zipRows) != 4 || fmt.Sprint(zipRows) != fmt.Sprint(folderRows) {
		t.Errorf("the zip has\n%v\nand the folder\n%v", zipRows, folderRows)
	}
}

func TestEachHostileFileInAZipCostsOnlyAMessage(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	work := rulerWork(master)
	size := uint64(len(work))
	deep := strings.Repeat("d/", 5000) + "deep"

	z := newZipMaker(t)
	z.add("honest", work, 0)
	z.add("../outside", work, 0)
	z.add("/absolute", work, 0)
	z.add(`..\windows`, work, 0)
	z.add("link", "honest", fs.ModeSymlink)
	z.add(deep, work, 0)
	z.add("huge", strings.Repeat(" ", 4*record.MaxSize), 0)
	z.add("inner.zip", "PK\x03\x04", 0)
	z.addRaw(zip.FileHeader{Name: "claims a petabyte", CompressedSize64: size, UncompressedSize64: 1 << 50}, work)
	z.addRaw(zip.FileHeader{Name: "claims too little", CompressedSize64: size, UncompressedSize64: 9}, work)
	z.addRaw(zip.FileHeader{Name: "wrong sum", CompressedSize64: size, UncompressedSize64: size, CRC32: 1}, work)
	z.addRaw(zip.FileHeader{Name: "locked", CompressedSize64: size, UncompressedSize64: size, Flags: 1}, work)
	path := z.save()

	rows, _ := gradeToCSV(t, master.Plan, path)
	for file, problem := range map[string]string{
		"../outside": "leads out", "/absolute": "leads out", "../windows": "leads out",
		"link": "a link", deep: "more than 32 folders", "huge": "at most 1 MB", "inner.zip": "this is a zip",
		"claims a petabyte": "at most 1 MB", "claims too little": "damaged", "wrong sum": "damaged",
		"locked": "password",
	} {
		if row := rows[file]; !strings.Contains(row["problem"], problem) || row["total"] != "0" {
			t.Errorf("%.20s earns %q, with the problem %.200q", file, row["total"], row["problem"])
		}
	}
	if rows["honest"]["total"] != "4" {
		t.Errorf("the honest file has %v", rows["honest"])
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("something was unpacked: %v", beside)
	}
}

func TestAHostileZipAsAWholeCostsOnlyAMessage(t *testing.T) {
	crowded := newZipMaker(t)
	for i := range download.MaxFiles + 1 {
		crowded.addRaw(zip.FileHeader{Name: fmt.Sprint(i)}, "")
	}
	overlapping := newZipMaker(t)
	overlapping.addRaw(zip.FileHeader{Name: "a", CompressedSize64: 1 << 20}, "")
	cut := newZipMaker(t).save()
	must(t, os.Truncate(cut, 10))

	master := classtest.MasterOfText(t, classtest.RulerLab)
	for path, message := range map[string]string{
		crowded.save(): "at most 10000 files", overlapping.save(): "damaged", cut: "download it again",
	} {
		if _, err := Download(t.Context(), master, path); !strings.Contains(fmt.Sprint(err), message) {
			t.Errorf("the error is %v, and not %q", err, message)
		}
	}
}

func TestLargeFilesCannotCrowdOutHonestOnes(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	for filling, count := range map[string]int{
		"x": MaxBytesToMark / record.MaxSize,
		",": MaxValuesToMark/record.MaxSize + 1,
	} {
		large := "\xFF" + strings.Repeat(filling, record.MaxSize-1) // which is no UTF-8, and so quickly refused
		texts := map[string]string{"z": rulerWork(master)}
		for i := range count {
			texts[fmt.Sprintf("large %03d", i)] = large
		}

		grading := gradeTexts(t, master, texts)
		lastLarge, honest := &grading.Papers[count-1], &grading.Papers[count]
		if grading.Total(honest) != 4 || !strings.Contains(fmt.Sprint(lastLarge.Problems), "values in all") {
			t.Errorf("the honest file has %v, and the last large one %v", honest.Problems, lastLarge.Problems)
		}
	}
}
