package grade

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects/field"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
	"slowlight/runtime/class"
	"slowlight/runtime/class/record"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
)

const teacherMarksEnding = ".marks.yaml"

// TeacherMarksPath is the usual file of the teacher's marks. It lies beside the level's, so that it outlasts any
// download. A built-in level has no file, and so its marks lie beside the folder or the zip.
func TeacherMarksPath(m *class.Master, folderOrZip string) string {
	level := m.Plan.Source.Name
	if m.Plan.Inputs() == nil {
		return filepath.Join(folderOrZip, "..", settings.FileName(level)+teacherMarksEnding)
	}
	return strings.TrimSuffix(level, filepath.Ext(level)) + teacherMarksEnding
}

// TeacherMarks are the marks and comments that a teacher has given by hand. Each belongs to a student's answer, and
// not to a file, so it holds in any download in which that student gives that answer.
type TeacherMarks struct {
	// Path is the file that keeps them. With none, they are only in memory.
	Path string

	format    float64
	judgments []judgment
	byStudent map[string][]int // indexes of judgments, by the NormalName
	onDisk    []byte           // the file as it was last read or written
	unsaved   []judgment       // what has been given since
}

// A judgment is what a teacher has made of one answer.
type judgment struct {
	student, id string
	part        string // a Part's id
	answer      string // a digest
	marks       string // a number, or "" to leave the program's
	comment     string
}

func (t *TeacherMarks) fields() []field.Field {
	return []field.Field{
		record.FormatField("teacher_marks", &t.format),
		{Key: "given", Value: field.ListOf(&t.judgments, judgment{}, (*judgment).fields)},
	}
}

func (j *judgment) fields() []field.Field {
	return []field.Field{
		record.Text("student", &j.student),
		record.Text("id", &j.id),
		record.Text("question", &j.part),
		record.Text("answer", &j.answer),
		record.Text("marks", &j.marks),
		record.Text("comment", &j.comment),
	}
}

// OpenTeacherMarks reads a file, or starts with no marks if there is none.
func OpenTeacherMarks(path string) (*TeacherMarks, error) {
	t := &TeacherMarks{Path: path}
	return t, t.reread()
}

// reread takes in the file if it has changed, as it has when a second window marks the same level.
func (t *TeacherMarks) reread() error {
	data, err := levels.ReadFile(t.Path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && bytes.Equal(data, t.onDisk)) {
		return nil
	}

	read := TeacherMarks{Path: t.Path, onDisk: data, unsaved: t.unsaved}
	if err == nil {
		err = read.parse(data)
	}
	if err != nil {
		return fmt.Errorf("your marks cannot be read, and were left as they are: %w", err)
	}
	*t = read
	for _, given := range t.unsaved {
		t.put(given)
	}
	return nil
}

func (t *TeacherMarks) parse(data []byte) error {
	if err := record.ParseAnySize(t.Path, data, "a file of marks", t.fields()); err != nil {
		return err
	}
	for i, given := range t.judgments {
		if _, err := parseMarks(given.marks); given.marks != "" && err != nil {
			return fmt.Errorf("%s: %s, %s: %w", t.Path, given.student, given.part, err)
		}
		t.index(i)
	}
	return nil
}

func (t *TeacherMarks) index(i int) {
	if t.byStudent == nil {
		t.byStudent = map[string][]int{}
	}
	name := class.NormalName(t.judgments[i].student)
	t.byStudent[name] = append(t.byStudent[name], i)
}

// writtenMarks is a number or a fraction. A formula could make marks of a slip of the finger, such as "c".
var writtenMarks = pattern.Lazy(`^\d*[.,]?\d*(/\d+)?$`)

// parseMarks reads a number of marks, such as 1.5, 1,5 or 3/2.
func parseMarks(text string) (float64, error) {
	marks, err := quantity.NewScope(1).Evaluate(strings.ReplaceAll(text, ",", "."))
	if err != nil || !writtenMarks().MatchString(text) {
		return 0, fmt.Errorf("%q is not a number of marks", text)
	}
	return marks, nil
}

// CheckMarks refuses a text that is neither blank nor a number of marks that the part can earn.
func (p Part) CheckMarks(text string) error {
	text = strings.TrimSpace(text)
	if marks, err := parseMarks(text); text != "" && (err != nil || marks > p.Worth) {
		return fmt.Errorf("give a number from 0 to %s", quantity.Tidy(p.Worth))
	}
	return nil
}

// newJudgment has no marks or comment yet.
func newJudgment(paper *Paper, part Part) judgment {
	answer := paper.Run
	if part.Question != nil {
		given := paper.Responses[part.Index].Answer
		answer = cmp.Or(given.Choice, spelling.SingleSpaced(given.Text))
	}
	digest := fmt.Sprintf("%.6x", sha256.Sum256([]byte(answer)))
	return judgment{student: paper.Student, id: paper.ID(), part: part.ID, answer: digest}
}

// isAbout tells whether two judgments under one name are for the same student and part. One with no id may be
// anyone's of that name, since the same file has an id in a platform's download and none in a mail.
func (j *judgment) isAbout(other judgment) bool {
	return j.part == other.part && (j.id == other.id || j.id == "" || other.id == "")
}

// find gives the judgment of a paper's answer, and the last that was made of another answer of that student's.
func (t *TeacherMarks) find(paper *Paper, part Part) (current, earlier *judgment) {
	wanted := newJudgment(paper, part)
	for _, i := range t.byStudent[class.NormalName(paper.Student)] {
		given := &t.judgments[i]
		switch {
		case !given.isAbout(wanted):
		case given.answer != wanted.answer:
			earlier = given
		case current == nil || given.id == wanted.id:
			current = given
		}
	}
	return current, earlier
}

// Give sets the marks, as typed, and the comment for one part of a paper that is Marked. Blank marks leave the
// program's. Save must follow.
func (t *TeacherMarks) Give(paper *Paper, part Part, marks, comment string) error {
	if err := part.CheckMarks(marks); err != nil {
		return err
	}
	if max(len(comment), len(marks)) > field.MaxText {
		return fmt.Errorf("a comment may have at most %d bytes", field.MaxText)
	}

	given := newJudgment(paper, part)
	given.marks = strings.TrimSpace(marks)
	given.comment = comment
	t.put(given)
	t.unsaved = append(t.unsaved, given)
	return nil
}

// Save writes what has been given into the file, beside what another window has written there meanwhile. If it fails,
// the marks are kept for the next call.
func (t *TeacherMarks) Save() error {
	if t.Path == "" || t.unsaved == nil {
		return nil
	}
	if err := t.reread(); err != nil {
		return err
	}

	t.format = record.Format
	data := levels.Write(t.fields())
	if err := wholefile.WritePrivate(t.Path, data); err != nil {
		return fmt.Errorf("your marks were not saved: %w", err)
	}
	t.onDisk = data
	t.unsaved = nil
	return nil
}

func (t *TeacherMarks) put(given judgment) {
	indexes := t.byStudent[class.NormalName(given.student)]
	found := slices.IndexFunc(indexes, func(i int) bool {
		other := &t.judgments[i]
		return other.id == given.id && other.part == given.part && other.answer == given.answer
	})
	if found >= 0 {
		t.judgments[indexes[found]] = given
		return
	}
	t.judgments = append(t.judgments, given)
	t.index(len(t.judgments) - 1)
}
