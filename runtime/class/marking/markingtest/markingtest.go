// Package markingtest has a small class for the tests of the marking screen and of its window.
package markingtest

import (
	"context"
	"fmt"
	"path/filepath"
	"testing"

	"slowlight/runtime/class"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// The clock reads 5 s × √(1 − 0.6²) = 4 s.
const level = `format: 1
title: Clocks
params: {beta: {default: 0.6, min: 0, max: 0.9, open: true, label: Speed, unit: c}}
questions:
  - {id: age, ask: "How old?", answer: 5 / gamma(beta), unit: s, mistakes: {answer: 5 * gamma(beta), hint: Divide.}}
  - {id: why, stage: explain, ask: "Why?", marks: 3}
`

const handIn = `hand_in: 1
student: %s
fingerprint: %q
answers:
  - {question: age, ask: "How old?", text: %q, set: beta=0.6}
  - {question: why, ask: "Why?", text: %q}
`

// Markup is Zoe's explanation.
const Markup = `<script>alert("&")</script>`

// A Class has a lab with a measurement worth 1 and an explanation worth 3, and these students:
//
//   - Ada is right, and explains. She has an earlier file too.
//   - Émile makes the known mistake, and does not explain.
//   - Zoe gives a number that cannot be read, and explains in Markup.
type Class struct {
	Level, HandIns string // the paths
}

// New writes the files.
func New(t testing.TB) Class {
	folder := t.TempDir()
	c := Class{Level: filepath.Join(folder, "lab.yaml"), HandIns: filepath.Join(folder, "in")}
	worldtest.WriteFiles(t, folder, map[string]string{"lab.yaml": level})
	master, err := c.master()
	if err != nil {
		t.Fatal(err)
	}

	work := func(student, age, why string) string {
		return fmt.Sprintf(handIn, student, master.Fingerprint, age, why)
	}
	worldtest.WriteFiles(t, folder, map[string]string{
		"in/ada_51_900_lab.yaml":  work("Ada", "1", ""),
		"in/ada_51_901_lab.yaml":  work("Ada", "4.0", "Light has further to go."),
		"in/zoe_52_902_lab.yaml":  work("Zoe", "about four", Markup),
		"in/mile_53_903_lab.yaml": work("Émile", "6.25 s", ""),
	})
	return c
}

func (c Class) master() (*class.Master, error) {
	plan, err := world.Load(c.Level, nil)
	if err != nil {
		return nil, err
	}
	return class.NewMaster(plan)
}

// Grade reads all from the disk, as the command does.
func (c Class) Grade(ctx context.Context) (*grade.Grading, error) {
	master, err := c.master()
	if err != nil {
		return nil, err
	}
	return grade.Download(ctx, master, c.HandIns)
}

// MustGrade is Grade for a test.
func (c Class) MustGrade(t testing.TB) *grade.Grading {
	t.Helper()
	grading, err := c.Grade(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return grading
}

// SavedTotals is the gradebook as the disk has it now.
func (c Class) SavedTotals(t testing.TB) string {
	return fmt.Sprint(c.MustGrade(t).Gradebook().Table().Rows)
}
