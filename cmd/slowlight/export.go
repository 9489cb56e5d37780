package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/export"
	"slowlight/runtime/web/onefile"
	"slowlight/runtime/world"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export LEVEL -o FILE.html|DIR",
		Short: "Make a web page, or a folder, for students",
		Long: "Hands out a level, or a course, with its assets. " +
			"It leaves out answers, recorded runs and comments.\n\n" +
			"A name that ends in .html makes one file that plays in a browser, from disk and with no network.\n" +
			"Any other makes a folder with a program named play that needs nothing installed. " +
			"That has the program for this system, and for each other whose package it finds.",
		Example: "  slowlight export twins -o twins.html\n" +
			"  slowlight export short-fuse -o fuse",
		Args: takes(1, 1),
	}
	set := setFlag(cmd)
	output := outputFlag(cmd, "the `FILE.html` or the folder to make")
	answers := cmd.Flags().Bool("answers", false, "keep the answers, the recorded runs and the comments")
	packages := cmd.Flags().String("packages", "", "a `DIR` with the packages for other systems")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		handOut, err := readHandOut(args[0], set)
		if err != nil {
			return err
		}

		var remark string
		if onefile.IsPageName(*output) {
			remark, err = handOut.writePage(*output, *answers)
		} else {
			remark, err = handOut.writeFolder(export.Export{Folder: *output, Answers: *answers, Packages: *packages})
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Exported to %s. %s\n", *output, remark)
		handOut.warnOfAnswers(cmd.OutOrStdout())
		return nil
	}
	return cmd
}

// warnOfAnswers says so if anyone can look up the answers of a level, or of some in a course, or if any is missing.
func (h handOut) warnOfAnswers(out io.Writer) {
	for _, notice := range []string{export.PublicAnswersNotice(h.levels...), export.UnmarkableNotice(h.levels...)} {
		if notice != "" {
			fmt.Fprintln(out, notice)
		}
	}
}

// A handOut is a course or, if that is nil, a level.
type handOut struct {
	course *class.Course
	plan   world.Plan
	levels []*objects.Level // of either
}

func readHandOut(name string, set parameterValues) (handOut, error) {
	if !class.IsCourse(name) {
		plan, _, err := set.start(name)
		return handOut{plan: plan, levels: []*objects.Level{plan.Level}}, err
	}
	course, err := class.ReadCourse(name)
	if err != nil {
		return handOut{}, err
	}
	if len(set) > 0 {
		return handOut{}, errors.New("--set is for one level, not for a course")
	}
	read := handOut{course: course}
	for _, level := range course.Levels {
		plan, _, err := set.start(level) // which prints its warnings
		if err != nil {
			return handOut{}, err
		}
		read.levels = append(read.levels, plan.Level)
	}
	return read, nil
}

func (h handOut) writePage(path string, answers bool) (remark string, err error) {
	page := onefile.Export{Answers: answers}
	if h.course != nil {
		err = page.SetCourse(h.course)
	} else {
		err = page.SetLevel(h.plan)
	}
	if err != nil {
		return "", err
	}
	return onefile.HowToUse, page.Write(path)
}

func (h handOut) writeFolder(folder export.Export) (remark string, err error) {
	var missingSystems []string
	if h.course != nil {
		missingSystems, err = folder.Course(h.course)
	} else {
		missingSystems, err = folder.Level(h.plan)
	}
	return export.DescribeLackingSystems(missingSystems), err
}
