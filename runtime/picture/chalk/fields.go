package chalk

import (
	"image/color"
	"math"

	"slowlight/objects/lesson"
	"slowlight/runtime/physics/electro"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// Fields are drawn as the board's frame measures them, at places that are at rest in that frame. Where light is delayed
// each place has the field that it had when its light left.

var (
	electricColour = color.NRGBA{R: 255, G: 196, B: 84, A: 255}
	magneticColour = color.NRGBA{R: 104, G: 214, B: 255, A: 255}
)

const (
	// arrowSpacing is about how many of a pen's units lie between two arrows.
	arrowSpacing = 34
	// mostFieldTerms bounds the work of a frame: the places at which the field is found, times its sources.
	mostFieldTerms = 16_000
	// mostProbesDrawn bounds those that have arrows.
	mostProbesDrawn = 100
)

// A FieldChalk is what some chalk asks to be drawn of a run's field.
type FieldChalk struct {
	style, plane string
	probes       []sim.Ref
}

// NewFieldChalk looks that up.
func NewFieldChalk(w *world.World, chalk lesson.Chalk) FieldChalk {
	f := FieldChalk{style: FieldStyle(w, chalk), plane: chalk.FieldPlane}
	if f.style != lesson.NoFields {
		f.probes = shownProbes(w, mostProbesDrawn)
	}
	return f
}

// FieldStyle is the way in which some chalk has a run's field drawn. Unless the chalk says otherwise, a level with a
// box of field or a probe has arrows. Those also stand in for lines that cannot be drawn.
func FieldStyle(w *world.World, chalk lesson.Chalk) string {
	switch {
	case w.Field == nil:
		return lesson.NoFields
	case chalk.Fields == lesson.FieldLines && !HasFieldLines(w):
		return lesson.BothFields
	case chalk.Fields != "":
		return chalk.Fields
	case len(w.Field.Boxes) > 0 || len(shownProbes(w, 1)) > 0:
		return lesson.BothFields
	}
	return lesson.NoFields
}

// shownProbes lists the first so many that are not hidden.
func shownProbes(w *world.World, most int) (probes []sim.Ref) {
	for ref := sim.Ref(0); int(ref) <= len(w.Level.Objects) && len(probes) < most; ref++ {
		if body := w.Body(ref); body.Is(sim.Probes) && !body.Is(sim.Hidden) {
			probes = append(probes, ref)
		}
	}
	return probes
}

// Draw tells whether there is anything to draw.
func (f FieldChalk) Draw(p *Pen) (drewAny bool) {
	if f.style == lesson.NoFields || p.World.Field == nil {
		return false
	}
	sheet := f.sheetOn(p)
	if f.style == lesson.FieldLines {
		sheet.drawLines()
	} else {
		sheet.drawArrows(f.style != lesson.MagneticField, f.style != lesson.ElectricField)
	}
	for _, probe := range f.probes {
		sheet.drawProbe(p.World.Body(probe), len(f.probes) <= mostLabelled)
	}
	return true
}

// A fieldSheet is the plane in which a field is drawn. Its positions are those of the board's frame.
type fieldSheet struct {
	*Pen
	field *electro.Field

	first, second Vec3 // along the plane
	middle        Vec3 // its point at which the view looks
	spacing       float64
	// fullE and fullB are the strengths of the longest arrows. They change only with the frame and the spacing.
	fullE, fullB float64
}

// positionOf is an event's in the frame. Unlike Position, it does not move with the eye.
func (b *Board) positionOf(event Vec4) Vec3 { return b.Frame.RestFromWorld(event).S }

// spotAt is the event that the view shows at a position.
func (b *Board) spotAt(position Vec3) Vec4 {
	return b.Spot(b.Frame.WorldFromRest(Vec4{T: b.Observer.Event.Dot(b.Frame), S: position}))
}

// sheetOn lays the plane through the first charge that makes a field, or else the middle of the first box.
func (f FieldChalk) sheetOn(p *Pen) *fieldSheet {
	s := &fieldSheet{Pen: p, field: p.World.Field}
	var anchor Vec3
	if len(s.field.Sources) > 0 {
		anchor = p.positionOf(p.Drawn(s.field.Sources[0].Path).Event)
	} else {
		centre := &s.field.Boxes[0].Centre
		anchor = p.positionOf(p.DrawnOn(centre.Event, centre.U))
	}

	eye := p.positionOf(p.Observer.Event)
	look := p.Frame.RestFromWorld(p.Path.One).S.Unit()
	s.first, s.second = planeFacing(f.plane, look)
	normal := s.first.Cross(s.second)

	// A view that skims the plane looks at a point of it that is too far off to be of use.
	const leastSlope = 0.15
	height := anchor.Sub(eye).Dot(normal)
	depth := anchor.Sub(eye).Len()
	if slope := look.Dot(normal); slope*height > 0 && math.Abs(slope) > leastSlope {
		depth = height / slope
	}
	s.middle = eye.Plus(depth, look)
	s.middle = s.middle.Plus(anchor.Sub(s.middle).Dot(normal), normal)

	const usualArrows = 1000
	thinning := math.Sqrt(max(1, float64(usualArrows*len(s.field.Sources))/mostFieldTerms))
	spacing := thinning * arrowSpacing * p.MetresPerUnit(Vec3{Z: depth})
	s.spacing = math.Exp2(math.Round(2*math.Log2(spacing)) / 2) // so that the arrows stay put as the eye moves
	s.findFullStrengths()
	return s
}

func (s *fieldSheet) findFullStrengths() {
	const fullAt = 3 // spacings from a charge at rest

	for i := range s.field.Boxes {
		box := &s.field.Boxes[i]
		measured := box.Rest.InFrame(box.Centre.U.Relative(s.Frame))
		s.fullE, s.fullB = max(s.fullE, measured.E.Len()), max(s.fullB, measured.B.Len())
	}

	// A crowd of charges, such as a wire, is far stronger than any one of them.
	var middle Vec3
	for i := range s.field.Sources {
		middle = middle.Plus(1/float64(len(s.field.Sources)), s.field.Sources[i].Path.At(0).Event.S)
	}
	var crowdE, crowdB float64
	for i := range s.field.Sources {
		source := &s.field.Sources[i]
		first, drawn := source.Path.At(0), s.Drawn(source.Path)
		beta := max(s.Frame.Relative(first.U).Beta().Len(), s.Frame.Relative(drawn.U).Beta().Len())
		near, offset := fullAt*s.spacing, first.Event.S.Sub(middle)

		alone := electro.CoulombConstant * math.Abs(source.Charge) / (near * near)
		inCrowd := electro.CoulombConstant * math.Abs(source.Charge) / (near*near + offset.Dot(offset))
		crowdE += inCrowd
		crowdB += inCrowd * beta
		s.fullE, s.fullB = max(s.fullE, alone, crowdE), max(s.fullB, alone*beta, crowdB)
	}

	// What a boost leaves of a field that should vanish must not be drawn at full length.
	const rounding = 1e-11
	s.fullE, s.fullB = max(s.fullE, rounding*s.fullB), max(s.fullB, rounding*s.fullE)
}
