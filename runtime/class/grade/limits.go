package grade

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"slowlight/runtime/class"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/record"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// This file keeps what anyone may have handed in from using up the teacher's time or memory.

// These are the most that one download's hand-ins may hold in all. A small zip can hold far more than can be parsed in
// good time.
const (
	MaxBytesToMark  = 64 << 20
	MaxValuesToMark = 2_000_000
)

// mostValuesInParallel is for one file. A value that is wrong takes a kilobyte of memory while it is explained.
const mostValuesInParallel = 20_000

var errDownloadTooLarge = fmt.Errorf(
	"it was not read, since one download's hand-ins may have at most %d MB and %d values in all: mark it by itself",
	MaxBytesToMark>>20, MaxValuesToMark)

// smallestFirst is the order in which huge files cannot use up MaxBytesToMark before the honest ones are read.
func smallestFirst(papers []Paper) []*Paper {
	sorted := make([]*Paper, len(papers))
	for i := range papers {
		sorted[i] = &papers[i]
	}
	slices.SortStableFunc(sorted, func(a, b *Paper) int { return cmp.Compare(a.File.Size, b.File.Size) })
	return sorted
}

// An allowance is what is left of a download's limits.
type allowance struct {
	bytes  int64
	values int
}

// read reads a file that may be a hand-in, and takes it off the allowance.
func (left *allowance) read(file *download.File) (data []byte, values int, err error) {
	start, err := file.Read(record.SignatureSize)
	if err != nil {
		return nil, 0, err
	}
	if err := record.RefuseOtherFormats(file.Name, start, "a hand-in"); err != nil {
		return nil, 0, err
	}
	if file.Size > record.MaxSize || file.Size < 0 { // a zip may claim more than an int64 holds
		return nil, 0, record.NotSmall(file.Name, "a hand-in")
	}
	if file.Size > left.bytes {
		return nil, 0, errDownloadTooLarge
	}

	left.bytes -= file.Size
	data, err = file.Read(file.Size + 1) // to meet its end, where a zip checks it
	values = countValues(data)
	if values > left.values {
		return nil, 0, errDownloadTooLarge
	}
	left.values -= values
	return data, values, err
}

// countValues estimates, with no parsing, how many values a YAML file has.
func countValues(data []byte) int {
	count := 0
	for _, separator := range []string{",", "\n", "\r", "[", "{", "- "} {
		count += bytes.Count(data, []byte(separator))
	}
	return count
}

// markingLimits keep one hand-in's runaway changes from holding up the class.
type markingLimits struct {
	events int           // in each run
	time   time.Duration // for the whole hand-in
}

// measureLimits runs the master, and allows a hand-in a good deal more than that takes.
func measureLimits(ctx context.Context, plan world.Plan) (markingLimits, error) {
	const (
		eventsFactor, spareEvents = 10, 100_000
		timeFactor, spareTime     = 20, 5 * time.Second
	)

	began := time.Now()
	marker := class.Marker{Plan: plan}
	w, _, err := marker.Judge(ctx, plan.Level.Runs.Solution, nil)
	if err != nil && !class.IsViolation(err) {
		return markingLimits{}, err
	}
	return markingLimits{
		events: min(spareEvents+eventsFactor*(len(w.Events)+len(w.Streaks)), sim.MaxEvents),
		time:   spareTime + timeFactor*time.Since(began),
	}, nil
}
