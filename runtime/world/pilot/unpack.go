package pilot

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

var (
	errDamaged = errors.New(
		"the recorded run is damaged or cut short: record it again, or use the file as it was saved")
	errNewer = errors.New("the run was recorded by a newer Slowlight: get that")
)

// Anyone may have written a recording, so what it holds is bounded.
const (
	mostStreamBytes = 64 * maxSteps
	mostStored      = 1 << 60 // in a series
)

// Unpack undoes Pack.
func Unpack(word string) (Recording, error) {
	version, letters, _ := strings.Cut(word, ":")
	if number, err := strconv.Atoi(version); err == nil && number > packVersion {
		return Recording{}, errNewer
	}
	stream, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(letters)))
	if err != nil || version != strconv.Itoa(packVersion) {
		return Recording{}, errDamaged
	}

	u := unpacker{stream: bufio.NewReader(io.LimitReader(stream, mostStreamBytes))}
	recording := u.readRecording()
	_, err = u.stream.ReadByte()
	isWhole := !u.failed && errors.Is(err, io.EOF) // zlib tests its checksum at the end
	isInOrder := slices.IsSortedFunc(recording.Steps, func(a, b Step) int { return cmp.Compare(a.Tau, b.Tau) })
	if !isWhole || !isInOrder {
		return Recording{}, errDamaged
	}
	return recording, nil
}

// An unpacker reads a recording's stream. Once it has failed, every integer that it reads is 0.
type unpacker struct {
	seriesSet
	stream *bufio.Reader
	failed bool
}

func (u *unpacker) readRecording() Recording {
	timeUnit := u.readNumber()
	celerityUnit := u.readNumber()
	u.seriesSet = newSeriesSet(timeUnit, celerityUnit)
	recording := Recording{End: u.readNumber()}

	for left := u.readInteger(0, maxSteps); left > 0 && !u.failed; left-- {
		recording.Steps = append(recording.Steps, u.readStep())
	}
	for left := u.readInteger(0, maxSteps); left > 0 && !u.failed; left-- {
		tau := u.readNext(&u.glanceTimes)
		recording.Glances = append(recording.Glances, world.Glance{Tau: tau, DirectionRest: u.readVector(&u.glances)})
	}
	return recording
}

func (u *unpacker) readStep() Step {
	var step Step
	step.Verb = Verb(u.readInteger(0, int64(verbCount)-1))
	step.Tau = u.readNext(&u.stepTimes)
	switch step.Verb {
	case Steer:
		step.Vector = u.readVector(&u.celerities)
	case Fire:
		step.Vector = u.readVector(&u.aims)
	default:
		step.Target = u.readText()
	}
	return step
}

func (u *unpacker) readInteger(least, most int64) int64 {
	n, err := binary.ReadVarint(u.stream)
	if err != nil || n < least || n > most {
		u.failed = true
	}
	if u.failed {
		return 0
	}
	return n
}

func (u *unpacker) readText() string {
	text := make([]byte, u.readInteger(0, field.MaxText))
	if _, err := io.ReadFull(u.stream, text); err != nil {
		u.failed = true
	}
	return string(text)
}

// readNumber reads one that is not negative.
func (u *unpacker) readNumber() float64 {
	x, err := strconv.ParseFloat(u.readText(), 64)
	inRange := x >= 0 && x <= quantity.Largest // false of NaN
	if err != nil || !inRange {
		u.failed = true
	}
	return x
}

func (u *unpacker) readNext(s *series) float64 {
	return s.decode(u.readInteger(-mostStored, mostStored))
}

func (u *unpacker) readVector(s *vectorSeries) spacetime.Vec3 {
	return spacetime.Vec3{X: u.readNext(&s.x), Y: u.readNext(&s.y), Z: u.readNext(&s.z)}
}
