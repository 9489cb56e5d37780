package raster

import (
	"fmt"
	"reflect"
	"strings"

	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/shadow"
)

// A patchRecord is the same for all the pixels of a patch. A fragment shader gets it from a function of its name. On a
// card that fetches it. On llvmpipe, where a fetch costs a pixel more than using it does, the vertex shader passes on
// those that the program reads, for as long as there is room.
type patchRecord struct {
	name    string
	layout  reflect.Type
	address string // in GLSL: see patch.glsl
	isRead  func(key *programKey) bool
}

func newPatchRecord[T any](name, address string, isRead func(*programKey) bool) patchRecord {
	return patchRecord{name: name, layout: reflect.TypeFor[T](), address: address, isRead: isRead}
}

// patchRecords come in the order in which they are given room. The near casters are last.
var patchRecords = append([]patchRecord{
	newPatchRecord[layout.Star]("patchStar", "imageAddress()", isStar),
	newPatchRecord[layout.Pose]("patchPose", "imageAddress()", hasImage),
	newPatchRecord[layout.Shade]("patchShade", "imageAddress() + POSE_SIZE", isSolid),
	newPatchRecord[layout.Extent]("patchExtent", "imageAddress() + POSE_SIZE + SHADE_SIZE", isSolid),

	newPatchRecord[layout.ColourLine]("patchColourLine", "coloursAddress()", byMethod(byLine, byLine)),
	newPatchRecord[layout.CurveRange]("patchCurveRange", "coloursAddress()", byMethod(byCurves, byCurves)),
	newPatchRecord[layout.Curves]("patchOwnCurves", "curvesAddress(0)", byMethod(byCurves, byCurves)),
	newPatchRecord[layout.Curves]("patchSecondCurves", "curvesAddress(1)", byCurvesWith(secondSpectrum)),
	newPatchRecord[layout.Curves]("patchSunCurves", "moreCurvesAddress()", byCurvesWith(sunCurves)),
	newPatchRecord[layout.Curves]("patchSecondSunCurves", "moreCurvesAddress() + CURVES_SIZE",
		byCurvesWith(sunCurves|secondSpectrum)),
	newPatchRecord[layout.PictureCurves]("patchPictureCurves", "moreCurvesAddress()", byCurvesWith(picture)),
	newPatchRecord[layout.ColourRows]("patchRows", "coloursAddress()", byMethod(byRows, byBands)),
	newPatchRecord[layout.ColourBands]("patchBands", "bandsAddress()", byMethod(byBands, byBands)),

	newPatchRecord[layout.TimeSlice]("patchTimeSlice", "pathAddress()", withAny(timeSlice)),
	newPatchRecord[layout.LampList]("patchLampList", "lampsAddress()", withAny(lamps)),
	newPatchRecord[layout.Surface]("patchSurface", "surfaceAddress()", withAny(stencil|picture|model)),
}, nearCasterRecords()...)

func isStar(k *programKey) bool   { return k.job == starJob }
func isSolid(k *programKey) bool  { return k.job == solidJob }
func hasImage(k *programKey) bool { return k.job == solidJob || k.job == skyJob }

func byMethod(first, last colourMethod) func(*programKey) bool {
	return func(k *programKey) bool { return hasImage(k) && first <= k.colourMethod && k.colourMethod <= last }
}

func byCurvesWith(all features) func(*programKey) bool {
	return func(k *programKey) bool { return k.colourMethod == byCurves && k.features.has(all) }
}

func withAny(some features) func(*programKey) bool {
	return func(k *programKey) bool { return k.features.hasAny(some) }
}

func nearCasterRecords() (records []patchRecord) {
	for i := range uint8(shadow.MostNear) {
		name, address := fmt.Sprint("nearCaster", i), fmt.Sprintf("nearCasterAddress(%d)", i)
		isRead := func(k *programKey) bool { return k.nearCasters > i }
		records = append(records, newPatchRecord[layout.Caster](name, address, isRead))
	}
	return records
}

// The locations of llvmpipe's varyings, each of which holds a vec4.
const (
	firstRecordLocation = 3 // those before it are in llvmpipe/patch.vert
	locations           = 32
)

// eachPassed visits the records that llvmpipe passes on to a program, with the first location of each. It returns how
// many locations are left.
func eachPassed(key *programKey, visit func(record *patchRecord, location int)) (left int) {
	next := firstRecordLocation
	for i := range patchRecords {
		record := &patchRecords[i]
		if !record.isRead(key) {
			continue
		}
		if size := layout.SizeOf(record.layout); next+size <= locations {
			visit(record, next)
			next += size
		}
	}
	return locations - next
}

// nearCasterRoom is how many of a sun's casters llvmpipe's vertex shader can pass on, beside a patch's other records.
// A card tests them in its loop, but its patches are cut in the same way.
func nearCasterRoom(key *programKey) int {
	left := eachPassed(key, func(*patchRecord, int) {}) + int(key.nearCasters)*layout.Size[layout.Caster]()
	return min(left/layout.Size[layout.Caster](), shadow.MostNear)
}

// passingGLSL gives a vertex shader its outputs for a program's records, and passRecords, which fills them.
func passingGLSL(key *programKey) string {
	var outputs, steps strings.Builder
	eachPassed(key, func(record *patchRecord, location int) {
		for i := range layout.SizeOf(record.layout) {
			fmt.Fprintf(&outputs, "layout(location = %d) flat out vec4 passed%[1]d;\n", location+i)
			fmt.Fprintf(&steps, "\tpassed%d = fetchRecord(%s + %d);\n", location+i, record.address, i)
		}
	})
	return outputs.String() + "void passRecords() {\n" + steps.String() + "}\n"
}

// patchRecordsGLSL gives a fragment shader a function for each record. Without a key, none is passed on.
func patchRecordsGLSL(key *programKey) string {
	var text strings.Builder
	values := map[*patchRecord]string{}
	if key != nil {
		eachPassed(key, func(record *patchRecord, location int) {
			var inputs []string
			for i := range layout.SizeOf(record.layout) {
				fmt.Fprintf(&text, "layout(location = %d) flat in vec4 passed%[1]d;\n", location+i)
				inputs = append(inputs, fmt.Sprint("passed", location+i))
			}
			values[record] = layout.Expression(record.layout, inputs)
		})
	}

	for i := range patchRecords {
		record := &patchRecords[i]
		value, isPassed := values[record]
		if !isPassed {
			value = fmt.Sprintf("read%s(%s)", record.layout.Name(), record.address)
		}
		fmt.Fprintf(&text, "%s %s() {\n\treturn %s;\n}\n", record.layout.Name(), record.name, value)
	}
	return text.String()
}
