package pilot

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/world"
)

// A packed recording is its version, a colon, and in base 64 a zlib stream of varints and texts: the two grids, the end, the
// steps and the glances. Times and vectors are whole numbers of their grids, and are given as second differences.
const version = "1"

// The limits of a recording.
const (
	MaxSeconds = 3600 // of play
	maxSteps   = 2 * MaxSeconds * TickRate
)

const aimGrid, glanceGrid = 1e-6, 1e-3

// A series writes or reads numbers that mostly change steadily.
type series struct{ last, rate int64 }

func (s *series) pack(to []byte, x float64) []byte {
	n := int64(math.Round(x))
	to = binary.AppendVarint(to, n-s.last-s.rate)
	s.last, s.rate = n, n-s.last
	return to
}

// tracks has a series for the time and each component of turns, of aims and of glances.
type tracks [3][4]series

// Pack writes the recording as one word. Speeds are kept to a micrometre a second at the speed of light c, or to 15 digits.
func (r *Recording) Pack(c float64) string {
	tick, speed := c/TickRate/1024, 1e-6/c
	for _, s := range r.Steps {
		speed = max(speed, s.Vector.Len()/(1<<50))
	}
	var data []byte
	var t tracks
	text := func(s string) { data = append(binary.AppendVarint(data, int64(len(s))), s...) }
	vector := func(track int, v Vec3, grid float64) {
		for i, x := range v.Array() {
			data = t[track][i+1].pack(data, x/grid)
		}
	}
	for _, x := range []float64{tick, speed, r.End} {
		text(strconv.FormatFloat(x, 'g', -1, 64))
	}
	data = binary.AppendVarint(data, int64(len(r.Steps)))
	for _, s := range r.Steps {
		switch data = t[0][0].pack(binary.AppendVarint(data, int64(s.Verb)), s.Tau/tick); s.Verb {
		case Turn:
			vector(0, s.Vector, speed)
		case Fire:
			vector(1, s.Vector, aimGrid)
		default:
			text(s.Target)
		}
	}
	data = binary.AppendVarint(data, int64(len(r.Glances)))
	for _, g := range r.Glances {
		data = t[2][0].pack(data, g.Tau/tick)
		vector(2, g.Along, glanceGrid)
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return version + ":" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

var errDamaged = errors.New("the recorded run is damaged or cut short: record it again, or use the file as it was saved")

// An unpacker gives zeros once it has failed.
type unpacker struct {
	from   *bufio.Reader
	failed bool
	tracks
}

func (u *unpacker) whole(least, most int64) int64 {
	n, err := binary.ReadVarint(u.from)
	if u.failed = u.failed || err != nil || n < least || n > most; u.failed {
		return 0
	}
	return n
}

func (u *unpacker) text() string {
	text := make([]byte, u.whole(0, objects.MaxText))
	_, err := io.ReadFull(u.from, text)
	u.failed = u.failed || err != nil
	return string(text)
}

func (u *unpacker) number() float64 {
	x, err := strconv.ParseFloat(u.text(), 64)
	u.failed = u.failed || err != nil || !(x >= 0 && x <= objects.Largest)
	return x
}

func (u *unpacker) next(track, i int, grid float64) float64 {
	s := &u.tracks[track][i]
	s.rate += u.whole(-1<<60, 1<<60)
	s.last += s.rate
	return float64(s.last) * grid
}

func (u *unpacker) vector(track int, grid float64) Vec3 {
	return Vec3{X: u.next(track, 1, grid), Y: u.next(track, 2, grid), Z: u.next(track, 3, grid)}
}

// Unpack undoes Pack.
func Unpack(word string) (r Recording, err error) {
	given, letters, _ := strings.Cut(word, ":")
	if n, err := strconv.Atoi(given); err == nil && n > 1 {
		return r, errors.New("the run was recorded by a newer Slowlight: get that")
	}
	stream, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(letters)))
	if err != nil || given != version {
		return r, errDamaged
	}
	u := unpacker{from: bufio.NewReader(io.LimitReader(stream, 64*maxSteps))}
	tick, speed := u.number(), u.number()
	r.End = u.number()
	for n := u.whole(0, maxSteps); n > 0 && !u.failed; n-- {
		s := Step{Verb: Verb(u.whole(0, int64(verbs)-1)), Tau: u.next(0, 0, tick)}
		switch s.Verb {
		case Turn:
			s.Vector = u.vector(0, speed)
		case Fire:
			s.Vector = u.vector(1, aimGrid)
		default:
			s.Target = u.text()
		}
		r.Steps = append(r.Steps, s)
	}
	for n := u.whole(0, maxSteps); n > 0 && !u.failed; n-- {
		r.Glances = append(r.Glances, world.Glance{Tau: u.next(2, 0, tick), Along: u.vector(2, glanceGrid)})
	}
	if _, err := u.from.ReadByte(); u.failed || !errors.Is(err, io.EOF) || // the checksum comes last
		!slices.IsSortedFunc(r.Steps, func(a, b Step) int { return cmp.Compare(a.Tau, b.Tau) }) {
		return Recording{}, errDamaged
	}
	return r, nil
}
