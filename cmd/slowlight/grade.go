package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"slowlight/runtime/class"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/gradebook"
	"slowlight/runtime/class/marking"
	"slowlight/runtime/measure"
	"slowlight/runtime/wholefile"
)

func gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade LEVEL FOLDER-OR-ZIP",
		Short: "Mark a folder or a zip of hand-ins",
		Long: "Marks every file in a folder or a zip, such as Moodle's or Canvas's download, " +
			"against your own copy of the level, and prints a row for each.\n" +
			"It works everything out again, with only the changes that were allowed, " +
			"and adds the marks that you have given in slowlight mark. A bad file costs only its own row.",
		Example: "  slowlight grade lab.yaml hand-ins -o marks.csv --summary class.csv\n" +
			"  slowlight grade lab.yaml submissions.zip --gradebook totals.csv --fill Grades.csv",
		Args: takes(2, 2),
	}
	options := markingFlags(cmd)
	format := choiceFlag(cmd, "format", "how to print; table and json add the class summary", "csv", "table", "json")

	var files gradeFiles
	flags := cmd.Flags()
	flags.StringVarP(&files.rows, "output", "o", "", "save the rows in this CSV `FILE`, in place of printing them")
	flags.StringVar(&files.summary, "summary", "", "write the class summary to this CSV `FILE`")
	flags.StringVar(&files.gradebook, "gradebook", "", "write each student's total to this CSV `FILE`")
	flags.StringVar(&files.exported, "fill", "", "fill in a copy of this CSV `FILE`, which Moodle or Canvas exported")
	flags.StringVar(&files.column, "column", "", "the assignment to fill in, by its `NAME`, if the file has several")
	flags.StringVar(&files.feedback, "feedback", "", "write each student a page, into a new `FOLDER` or a .zip")
	cmd.MarkFlagsMutuallyExclusive("output", "format")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if files.column != "" && files.exported == "" {
			return errors.New("--column is for the file of --fill: name that too")
		}
		grading, err := options.grade(cmd.Context(), args[0], args[1])
		if err != nil {
			return err
		}
		if err := files.write(grading, cmd.ErrOrStderr()); err != nil || files.rows != "" {
			return err
		}
		return measure.Print(cmd.OutOrStdout(), grading, format.word)
	}
	return cmd
}

// markingOptions are the flags that grade and mark share.
type markingOptions struct {
	set          parameterValues
	teacherMarks *string
}

func markingFlags(cmd *cobra.Command) markingOptions {
	const usage = "the `FILE` of the marks that you give by hand; by default LEVEL.marks.yaml, beside the level"
	return markingOptions{set: setFlag(cmd), teacherMarks: cmd.Flags().String("teacher-marks", "", usage)}
}

func (o markingOptions) grade(ctx context.Context, level, folderOrZip string) (*grade.Grading, error) {
	plan, _, err := o.set.start(level)
	if err != nil {
		return nil, err
	}
	master, err := class.NewMaster(plan)
	if err != nil {
		return nil, err
	}
	marksPath := cmp.Or(*o.teacherMarks, grade.TeacherMarksPath(master, folderOrZip))
	return grade.DownloadWithMarks(ctx, master, folderOrZip, marksPath)
}

// gradeFiles names what grade is to write. Each may be "".
type gradeFiles struct {
	rows, summary, gradebook, feedback string
	exported, column                   string // the platform's file, and what to fill in there
}

// write tells the teacher, in notes, what to look at before the totals go to the students.
func (f gradeFiles) write(grading *grade.Grading, notesTo io.Writer) error {
	inputs := append([]string{f.exported}, grading.Inputs...)
	if err := wholefile.SpareInputs(inputs, f.rows, f.summary, f.gradebook, f.feedback); err != nil {
		return err
	}

	notes, err := f.fill(grading) // first, since it is the likeliest to be refused
	if err != nil {
		return err
	}
	for _, output := range []struct {
		path string
		save func(path string) error
	}{
		{path: f.gradebook, save: grading.Gradebook().Save},
		{path: f.rows, save: grading.MarkSheet().Save},
		{path: f.summary, save: grading.Summary().Save},
		{path: f.feedback, save: func(path string) error { return marking.SaveFeedback(grading, path) }},
	} {
		if output.path == "" {
			continue
		}
		if err := output.save(output.path); err != nil {
			return err
		}
	}

	if f.gradebook != "" || f.exported != "" || f.feedback != "" {
		notes = append(notes, grading.GradebookNotes()...)
	}
	for _, note := range notes {
		fmt.Fprintln(notesTo, note)
	}
	return nil
}

func (f gradeFiles) fill(grading *grade.Grading) (gradebook.Notes, error) {
	if f.exported == "" {
		return nil, nil
	}
	sheet, err := gradebook.ReadSheet(f.exported)
	if err != nil {
		return nil, err
	}
	return sheet.FillFile(grading.Gradebook(), f.column)
}
