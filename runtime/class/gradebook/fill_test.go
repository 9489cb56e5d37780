package gradebook

import (
	"fmt"
	"strings"
	"testing"

	"slowlight/runtime/class/download"
)

func from(platform, id, name string, total float64) Entry {
	sender := download.Sender{Platform: platform, ID: id, Name: name}
	return Entry{Sender: sender, Name: name, Marked: true, Total: total}
}

func typed(id, name string, total float64) Entry {
	return Entry{TypedID: id, Name: name, Marked: true, Total: total}
}

// Each sheet has a %s for each student's grade.
const (
	canvasSheet = "Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Clocks (8),Current Score\n" +
		"\"    Points Possible\",,,,,5.00,10.00,(read only)\n" +
		"\"One, Élève\",51,s1,one,A,4.00,%s,80.00\n" +
		"\"Two, Student\",52,s2,two,A,,%s,\n" +
		"\"Two, Student\",53,s3,three,B,,%s,\n"
	worksheet = "\uFEFFIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)\n" +
		"Participant 71,Élève One,one@example.org,Submitted,%s,100.00,-\n" +
		"Participant 72,Student Two,two@example.org,Submitted,%s,100.00,-\n" +
		"Participant 73,Student Two,three@example.org,No submission,%s,100.00,-\n"
	germanWorksheet = "ID;Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\r\n" +
		"Teilnehmer/in71;Élève One;Abgegeben;%s;10,00;-\r\n" +
		"Teilnehmer/in72;Student Two;Abgegeben;%s;10,00;-\r\n" +
		"Teilnehmer/in73;Student Two;Abgegeben;%s;10,00;-\r\n"
	moodleSheet = "First name,Last name,ID number,Email address,Assignment: Clocks (Real),Course total (Real)\n" +
		"Élève,One,s1,one@example.org,%s,-\n" +
		"Student,Two,s2,two@example.org,%s,-\n" +
		"Student,Two,s3,three@example.org,%s,-\n"
)

// withGrades takes three grades, with a bar between them.
func withGrades(sheet, grades string) string {
	cells := strings.Split(grades, "|")
	return fmt.Sprintf(sheet, cells[0], cells[1], cells[2])
}

func TestFillingInChangesOnlyTheGrades(t *testing.T) {
	const canvas, moodle = download.Canvas, download.Moodle

	for name, tc := range map[string]struct {
		sheet         string
		entries       []Entry // out of 3
		before, after string
		note          string
	}{
		"Canvas, by its ids": {
			canvasSheet, []Entry{from(canvas, "51", "oneeleve", 3), from(canvas, "53", "twostudent", 2)},
			"||", "10||6.67", "for 2 of 2",
		},
		"Canvas, with grades there": {
			canvasSheet, []Entry{from(canvas, "51", "oneeleve", 3), from(canvas, "52", "twostudent", 0)},
			"EX|7|", "EX|0|", "In place of another grade: twostudent (52)",
		},
		"typed ids and names": {
			canvasSheet,
			[]Entry{typed("", "élève one", 3), typed("THREE", "Student Two", 1.5), typed("", "Student Two", 1)},
			"||", "10||5", "no row is theirs alone: Student Two.",
		},
		"another's id": {
			canvasSheet, []Entry{typed("s1", "Élève One", 3), typed("s1", "Student Two", 0)},
			"||", "10||", "no row is theirs alone: Student Two (s1)",
		},
		"the id of one who has handed nothing in": {
			canvasSheet, []Entry{typed("s2", "Élève One", 3)}, "||", "||", "no row is theirs alone: Élève One (s2)",
		},
		"an id that no name bears out": {
			canvasSheet, []Entry{typed("s2", "Lily", 3)}, "||", "|10|", "with another name: Lily (s2)",
		},
		"nothing marked": {
			canvasSheet, []Entry{{Sender: download.Sender{Platform: canvas, ID: "51"}}}, "||", "||", "for 0 of 1",
		},
		"a worksheet": {
			worksheet, []Entry{from(moodle, "72", "Student Two", 1), from(moodle, "99", "Élève One", 3)},
			"||", "|33.33|", "no row is theirs alone: Élève One (99)",
		},
		"a worksheet in German": {
			germanWorksheet, []Entry{from(moodle, "71", "Élève One", 2)}, "5,00||", "6,67||", "Bewertung",
		},
		"Moodle's gradebook": {
			moodleSheet, []Entry{from(moodle, "71", "Élève One", 2), from(moodle, "72", "Student Two", 3)},
			"-|-|-", "2|-|-", "make it 3",
		},
	} {
		sheet, err := ParseSheet([]byte(withGrades(tc.sheet, tc.before)))
		if err != nil {
			t.Fatal(name, err)
		}
		notes, err := sheet.Fill(Book{Title: "Clocks", OutOf: 3, Entries: tc.entries}, "")
		if got := string(sheet.Bytes()); err != nil || got != withGrades(tc.sheet, tc.after) {
			t.Errorf("%s: %v, in\n%s", name, err, got)
		}
		if !strings.Contains(strings.Join(notes, " "), tc.note) {
			t.Errorf("%s: the notes are %q", name, notes)
		}
	}
}

func TestAColumnIsNeverGuessed(t *testing.T) {
	sheet, err := ParseSheet([]byte(withGrades(canvasSheet, "||")))
	if err != nil {
		t.Fatal(err)
	}
	book := Book{Title: "Lab 1", OutOf: 3, Entries: []Entry{typed("s2", "", 3)}}
	if _, err := sheet.Fill(book, ""); !strings.Contains(fmt.Sprint(err), "choose from Essay (7); Clocks (8)") {
		t.Errorf("with no column the error is %v", err)
	}
	if _, err := sheet.Fill(book, "essay"); err != nil || !strings.Contains(string(sheet.Bytes()), "two,A,5,,") {
		t.Errorf("%v, in\n%s", err, sheet.Bytes())
	}
}

func TestAnAssignmentThatIsNotGradedInPointsIsRefused(t *testing.T) {
	for _, maximum := range []string{"", "Pass", "NaN", "Inf"} {
		sheet, err := ParseSheet([]byte(strings.ReplaceAll(withGrades(worksheet, "||"), "100.00", maximum)))
		if err == nil {
			_, err = sheet.Fill(Book{OutOf: 3, Entries: []Entry{from(download.Moodle, "71", "", 3)}}, "")
		}
		if !strings.Contains(fmt.Sprint(err), "graded in points") {
			t.Errorf("out of %q, the error is %v", maximum, err)
		}
	}
}

func TestWhatIsNoPlatformsFileIsRefused(t *testing.T) {
	for _, text := range []string{"", "\"", "id,student,total,out_of\n51,A,3,3\n", "PK\x03\x04", "Identifier\n"} {
		if _, err := ParseSheet([]byte(text)); err == nil {
			t.Errorf("%q is taken", text)
		}
	}
}
