package scene

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// DialPeriod is the seconds in which a clock's hand goes round: ten, unless the level is far shorter or longer.
func DialPeriod(duration float64) float64 {
	if duration == 0 || (duration >= 1 && duration < 1000) {
		return 10
	}
	return math.Pow(10, math.Floor(math.Log10(duration)))
}

// appendFigures writes a reading as a clock's face gives it.
func appendFigures(into []byte, seconds, turn float64) []byte {
	if turn != 10 || math.Abs(seconds) >= 1e4 {
		digits, power, _ := bytes.Cut(strconv.AppendFloat(into, seconds, 'e', 2, 64), []byte("e"))
		exponent, _ := strconv.Atoi(string(power))
		return strconv.AppendInt(append(digits, 'E'), int64(exponent), 10)
	}
	if math.Abs(seconds) < 0.005 {
		seconds = 0 // not -0.00
	}
	return strconv.AppendFloat(into, seconds, 'f', 2, 64)
}

// A face draws strokes on the side of a body's size box that is towards the eye.
type face struct {
	mark   *Mark
	axes   spacetime.Axes
	centre Vec3
	scale  float64
}

func (f *face) stroke(x0, y0, x1, y1, width float64) {
	along := spacetime.V(x1-x0, y1-y0, 0)
	s := shape.NewSolid(shape.Plate, f.centre.Add(f.axes.Out(spacetime.V(x0+x1, y0+y1, 0).Scale(f.scale/2))),
		spacetime.V(along.Len()+width, width, 0).Scale(f.scale))
	if along = along.Unit(); along.IsZero() {
		along.X = 1
	}
	s.Axes = f.axes.Nest(spacetime.Axes{X: along, Y: spacetime.V(-along.Y, along.X, 0), Z: Vec3{Z: 1}})
	form := &f.mark.form
	form.Solids, form.Radius = append(form.Solids, s), max(form.Radius, s.Centre.Len()+s.Radius())
}

// strokes are the lines of each figure, on a grid one wide and two high: x0, y0, x1, y1 for each.
var strokes = map[rune]string{
	'0': "0010101202120002", '1': "1012", '2': "02121112011100010010", '3': "0212011100101012", '4': "010201111012",
	'5': "02120102011110110010", '6': "02120002011110110010", '7': "02121012", '8': "00101012021200020111",
	'9': "00101012021201020111", '-': "0111", 'E': "0212000201110010",
}

// write centres figures on (0, y), as large as fits in a width and a height.
func (f *face) write(text string, y, width, height float64) {
	const advance, pointAdvance = 1.6, 0.6
	length := advance*float64(len(text)) - (advance-pointAdvance)*float64(strings.Count(text, ".")) - (advance - 1)
	unit := min(width/length, height/2)
	x, y := -length*unit/2, y-unit
	for _, figure := range text {
		if figure == '.' {
			f.stroke(x, y, x, y, 0.32*unit)
			x += pointAdvance * unit
			continue
		}
		for lines := strokes[figure]; lines != ""; lines = lines[4:] {
			at := func(i int) float64 { return unit * float64(lines[i]-'0') }
			f.stroke(x+at(0), y+at(1), x+at(2), y+at(3), 0.26*unit)
		}
		x += advance * unit
	}
}

// facing gives the state of a body that the picture shows, the way to the eye in its form's coordinates, and its radius
// in pixels. It fails if the body is well out of view.
func (s *Scene) facing(b *sim.Body) (centre spacetime.State, eye Vec3, pixels float64, ok bool) {
	if s.Hole != nil && s.Delayed() {
		centre, link := b.Path.SeenRound(s.Observer.Event, 0, true)
		return centre, centre.U.RestFromWorld(spacetime.Null(link.Leaving)).S, s.Focal * b.Form.Radius / centre.Event.S.Sub(s.Observer.Event.S).Len(), b.Exists(centre.Event.T)
	}
	window, ok := s.TimeWindow(b)
	if _, inView := s.Box(Outline{window.Outline.Centre, 2 * window.Outline.Radius, window.Outline.Around}); !ok || !inView {
		return centre, eye, 0, false
	}
	centre = b.Path.At(window.Centre)
	var st stance
	s.stand(b, &centre, &st)
	return centre, st.eye, s.Pixels(window.Outline), true
}

// markDial shows the reading that the light from the body's centre carries.
func (s *Scene) markDial(r sim.Ref) {
	b := s.World.Body(r)
	centre, eye, pixels, ok := s.facing(b)
	if !ok || pixels < 4 || r == s.Self || s.IsWorn(r) {
		return
	}
	half := b.Form.Half
	f := face{axes: b.Form.Axes, scale: min(half.X, half.Y)}
	if eye.Dot(f.axes.Z) < 0 {
		f.axes.X, f.axes.Z = f.axes.X.Scale(-1), f.axes.Z.Scale(-1)
	}
	if b.Form.Name == "plate" {
		half.Z = 0
	}
	f.centre = f.axes.Z.Scale(half.Z + 0.01*f.scale)
	f.mark = s.newMark(r, b.Path, surface.Material{Light: surface.Contrast(&b.Material.Light), Unlit: true})
	f.mark.Spin, f.mark.Ends = b.Spin, b.Ends
	if s.Hole != nil {
		f.mark.Born = centre.Event.T - 4*b.Form.Radius*centre.U.T/s.Hole.Lapse(centre.Event.S) // the other images would show another reading
	}
	if b.Dial == sim.CountDial {
		f.write(strconv.Itoa(b.StatusAt(centre.Event.T)), 0, 1.6*half.X/f.scale, 1.3*half.Y/f.scale)
		return
	}
	seconds, turn := s.World.Seconds(centre.Tau+b.ClockOffset), DialPeriod(s.World.Level.Duration)
	spoke := func(turns, from, to, width float64) {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		f.stroke(from*sin, from*cos, to*sin, to*cos, width)
	}
	for tick := range 10 {
		spoke(float64(tick)/10, 0.84, 0.92, 0.05)
	}
	if pixels < 16 {
		spoke(math.Mod(seconds/turn, 1), 0.1, 0.75, 0.14)
		return
	}
	spoke(math.Mod(seconds/turn, 1), 0.66, 0.9, 0.12) // a pointer on the rim leaves the figures clear
	f.write(string(appendFigures(make([]byte, 0, 24), seconds, turn)), 0, 1.1, 0.48)
}
