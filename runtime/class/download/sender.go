package download

import (
	"path"
	"strconv"
	"strings"

	"slowlight/objects/pattern"
)

// The platforms whose downloads say who sent each file.
const (
	Moodle = "Moodle"
	Canvas = "Canvas"
)

// A Sender is who handed a file in, by the platform's account. It is empty if no platform has named the file.
type Sender struct {
	Platform string
	ID       string
	// Name is the student's full name on Moodle, and on Canvas that name run together in lower case.
	Name string
	// Upload is Canvas's number for the file, which is greater for a later one.
	Upload int64
	Late   bool
}

var (
	// moodleName starts a student's folder or, in a download with no folders, their file: NAME_ID_assignsubmission_.
	moodleName = pattern.Lazy(`^(.*?)_(\d+)_assignsubmission_`)
	// canvasName is NAME_ID_UPLOAD_FILE, with LATE before the id if it was. Text that was typed in has no upload.
	// An id of one digit is more likely a teacher's own numbering: lab_1_2041_ada.yaml.
	canvasName = pattern.Lazy(`^([^ ]*?)_(LATE_|late_)?(\d{2,})_(?:(\d+)_.+|(?:text|link)\.html)$`)
	// canvasQuizName is that of a file from a quiz, with the id right after the name: NAMEID_question_N_UPLOAD_FILE.
	canvasQuizName = pattern.Lazy(`^([^ ]*?)(\d+)_question_\d+_(\d+)_.`)
	// date is how a file that is named by hand may come to look like Canvas's: lab_2026_10_01.yaml.
	date = pattern.Lazy(`^[^_]*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)\D`)
)

// senderOf reads a file's name. The outermost name counts, since students choose those inside it.
func senderOf(name string) Sender {
	for part := range strings.SplitSeq(name, "/") {
		if match := moodleName().FindStringSubmatch(part); match != nil {
			return Sender{Platform: Moodle, Name: match[1], ID: match[2]}
		}
	}

	base := path.Base(name)
	if match := canvasQuizName().FindStringSubmatch(base); match != nil {
		upload, _ := strconv.ParseInt(match[3], 10, 64)
		return Sender{Platform: Canvas, Name: match[1], ID: match[2], Upload: upload}
	}
	match := canvasName().FindStringSubmatch(base)
	if match == nil || date().MatchString(base) {
		return Sender{}
	}
	upload, _ := strconv.ParseInt(match[4], 10, 64) // 0 if there is none
	return Sender{Platform: Canvas, Name: match[1], Late: match[2] != "", ID: match[3], Upload: upload}
}

// dropFalseSenders takes back what only looked like Canvas's names, and would make one student of two. Canvas gives no
// two files one number, as lab_12_3_ada and lab_12_3_bob have; and no two names one id, as ada_101_1_lab and
// bob_101_2_lab have.
func dropFalseSenders(files []File) {
	fileOfUpload := map[int64]string{} // a download may hold the same file in two folders
	nameOfID := map[string]string{}
	isFalseUpload, isFalseID := map[int64]bool{}, map[string]bool{}
	for _, file := range files {
		sender, fileName := file.Sender, path.Base(file.Name)
		if sender.Platform != Canvas {
			continue
		}
		if other, seen := fileOfUpload[sender.Upload]; seen && sender.Upload != 0 && other != fileName {
			isFalseUpload[sender.Upload] = true
		}
		if other, seen := nameOfID[sender.ID]; seen && other != sender.Name {
			isFalseID[sender.ID] = true
		}
		fileOfUpload[sender.Upload] = fileName
		nameOfID[sender.ID] = sender.Name
	}

	for i, file := range files {
		if file.Sender.Platform == Canvas && (isFalseUpload[file.Sender.Upload] || isFalseID[file.Sender.ID]) {
			files[i].Sender = Sender{}
		}
	}
}
