package layout

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

type inner struct {
	Count Int
	Place Vec2
}

type testRecord struct {
	Inner inner
	Gain  float32
	Rows  Mat3x4
	_     Vec2
	Size  [2]Int
}

func TestARecordLiesWhereItsGLSLReadsIt(t *testing.T) {
	list := Records{{}}
	address := Append(&list, &testRecord{
		Inner: inner{Count: 1, Place: Vec2{2, 3}},
		Gain:  4,
		Rows:  Mat3x4{{5}, {6}, {7}},
		Size:  [2]Int{8, 9},
	})
	At[testRecord](list, address).Gain = -4
	if want := (Records{{}, {1, 2, 3, -4}, {5}, {6}, {7}, {0, 0, 8, 9}}); address != 1 || !slices.Equal(list, want) {
		t.Errorf("got %v at %d, want %v", list, address, want)
	}

	var w writer
	w.listed(reflect.TypeFor[testRecord](), "fetch")
	for _, want := range []string{
		"struct inner {\n\tint count;\n\tvec2 place;\n};\n" +
			"struct testRecord {\n\tinner inner;\n\tfloat gain;\n\tmat3x4 rows;\n\tivec2 size;\n};",
		"const int TEST_RECORD_SIZE = 5;",
		"vec4 v4 = fetch(address + 4);",
		"return testRecord(inner(int(v0.x), vec2(v0.yz)), float(v0.w), " +
			"mat3x4(vec4(v1.xyzw), vec4(v2.xyzw), vec4(v3.xyzw)), ivec2(v4.zw));",
	} {
		if !strings.Contains(w.String(), want) {
			t.Errorf("%s\nlacks %s", w.String(), want)
		}
	}
}

func TestARecordThatGLSLCannotHoldIsRefused(t *testing.T) {
	type unpadded struct{ Place Vec3 }
	type straddling struct {
		First, Second Vec3
		_             Vec2
	}
	type wide struct{ X, Y float64 }

	for _, record := range []any{unpadded{}, straddling{}, wide{}} {
		t.Run(reflect.TypeOf(record).Name(), func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was written")
				}
			}()
			new(writer).listed(reflect.TypeOf(record), "fetch")
		})
	}
}

func TestEveryFeatureBitSurvivesAsAFloat(t *testing.T) {
	const all = 1<<(2*FeatureBits) - 1
	for bits, want := range map[uint64]Features{all: {MaxInt - 1, MaxInt - 1}, 1<<FeatureBits + 2: {2, 1}} {
		if got := NewFeatures(bits); got != want {
			t.Errorf("%#x: got %v, want %v", bits, got, want)
		}
	}
}
