package pilot

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"math"
	"strconv"

	"slowlight/runtime/physics/spacetime"
)

// A packed recording is its version, a colon, and a zlib stream in base 64. The stream holds, in order:
//
//   - the unit of time, the unit of celerity, and the end, each as a text;
//   - the number of steps, and for each its verb, its time, and its vector (Steer, Fire) or else its target;
//   - the number of glances, and for each its time and its direction.
//
// An integer is a signed varint, and a text is its length and its bytes. A time, or a component of a vector, is the
// next number of a series.
const packVersion = 1

const (
	timeUnitsPerTick = 1024
	speedUnit        = 1e-6    // m/s
	mostSpeedUnits   = 1 << 50 // so that a float64 counts them exactly
	aimUnit          = 1e-6    // of a unit vector
	glanceUnit       = 1e-3    // of a unit vector
)

// A series is a run of numbers that mostly change steadily. Each is rounded to a whole number of units, and stored as
// its second difference, which is then near 0 and compresses well.
type series struct {
	unit       float64
	last, rate int64
}

// encode takes the next number, and returns what is stored for it.
func (s *series) encode(x float64) int64 {
	units := int64(math.Round(x / s.unit))
	rate := units - s.last
	stored := rate - s.rate

	s.last = units
	s.rate = rate
	return stored
}

// decode undoes encode.
func (s *series) decode(stored int64) float64 {
	s.rate += stored
	s.last += s.rate
	return float64(s.last) * s.unit
}

// A vectorSeries has a series for each component.
type vectorSeries struct{ x, y, z series }

func newVectorSeries(unit float64) vectorSeries {
	return vectorSeries{x: series{unit: unit}, y: series{unit: unit}, z: series{unit: unit}}
}

// A seriesSet is all the series of one recording.
type seriesSet struct {
	stepTimes, glanceTimes    series
	celerities, aims, glances vectorSeries
}

func newSeriesSet(timeUnit, celerityUnit float64) seriesSet {
	return seriesSet{
		stepTimes:   series{unit: timeUnit},
		glanceTimes: series{unit: timeUnit},
		celerities:  newVectorSeries(celerityUnit),
		aims:        newVectorSeries(aimUnit),
		glances:     newVectorSeries(glanceUnit),
	}
}

// Pack writes the recording as one word, for a level whose speed of light is c. Speeds are kept to a micrometre a
// second, or to 15 digits.
func (r *Recording) Pack(c float64) string {
	timeUnit := c / TickRate / timeUnitsPerTick
	celerityUnit := speedUnit / c
	for _, step := range r.Steps {
		celerityUnit = max(celerityUnit, step.Vector.Len()/mostSpeedUnits)
	}

	p := packer{seriesSet: newSeriesSet(timeUnit, celerityUnit)}
	p.writeNumber(timeUnit)
	p.writeNumber(celerityUnit)
	p.writeNumber(r.End)

	p.writeInteger(int64(len(r.Steps)))
	for _, step := range r.Steps {
		p.writeStep(step)
	}

	p.writeInteger(int64(len(r.Glances)))
	for _, glance := range r.Glances {
		p.writeInteger(p.glanceTimes.encode(glance.Tau))
		p.writeVector(&p.glances, glance.DirectionRest)
	}
	return wordFromStream(p.stream)
}

// wordFromStream compresses a recording's stream, and writes it in letters after the version.
func wordFromStream(stream []byte) string {
	var compressed bytes.Buffer
	writer := zlib.NewWriter(&compressed)
	_, _ = writer.Write(stream) // a buffer takes everything
	_ = writer.Close()
	return strconv.Itoa(packVersion) + ":" + base64.RawURLEncoding.EncodeToString(compressed.Bytes())
}

// A packer builds a recording's stream.
type packer struct {
	seriesSet
	stream []byte
}

func (p *packer) writeInteger(n int64) { p.stream = binary.AppendVarint(p.stream, n) }

func (p *packer) writeText(text string) {
	p.writeInteger(int64(len(text)))
	p.stream = append(p.stream, text...)
}

func (p *packer) writeNumber(x float64) { p.writeText(strconv.FormatFloat(x, 'g', -1, 64)) }

func (p *packer) writeVector(s *vectorSeries, v spacetime.Vec3) {
	p.writeInteger(s.x.encode(v.X))
	p.writeInteger(s.y.encode(v.Y))
	p.writeInteger(s.z.encode(v.Z))
}

func (p *packer) writeStep(step Step) {
	p.writeInteger(int64(step.Verb))
	p.writeInteger(p.stepTimes.encode(step.Tau))
	switch step.Verb {
	case Steer:
		p.writeVector(&p.celerities, step.Vector)
	case Fire:
		p.writeVector(&p.aims, step.Vector)
	default:
		p.writeText(step.Target)
	}
}
