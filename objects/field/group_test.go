package field

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"slowlight/objects/quantity"
)

type step struct {
	length float64
}

func (s *step) fields() []Field {
	return []Field{{
		Key:      "length",
		Value:    Number{To: &s.length, Dimension: quantity.Length, Range: Positive},
		Frame:    RestFrame,
		Required: true,
		Doc:      "How far.",
	}}
}

func setLength(t *testing.T, fields []Field, text string) {
	t.Helper()
	if err := Find(fields, "length").Value.(Scalar).Parse(text, testScope()); err != nil {
		t.Fatal(err)
	}
}

func TestAListGrowsByItemsThatStartAsTheDefault(t *testing.T) {
	var steps []step
	list := ListOf(&steps, step{length: 1}, (*step).fields)
	setLength(t, list.At(0), "5")
	list.At(1)
	list.At(0)
	if want := []step{{length: 5}, {length: 1}}; !slices.Equal(steps, want) || list.Len() != 2 {
		t.Errorf("got %v, want %v", steps, want)
	}
}

func TestAnOptionalGroupExistsOnceItIsOpened(t *testing.T) {
	var last *step
	optional := OptionalOf(&last, step{length: 1}, (*step).fields, nil)
	if last != nil {
		t.Fatal("declaring it made it exist")
	}
	setLength(t, Inside(optional), "5")
	Inside(optional)
	if last == nil || last.length != 5 {
		t.Errorf("got %v, want a length of 5", last)
	}
}

func TestTheSchemaOfASharedGroupIsDefinedOnce(t *testing.T) {
	builder := &SchemaBuilder{SharedKeys: []string{"step"}}
	schema := builder.Group([]Field{{Key: "step", Value: Group(new(step).fields), Doc: "One step."}}, nil)
	schema["definitions"] = builder.Definitions

	const wantText = `{
		"type": "object", "required": [], "additionalProperties": false,
		"properties": {"step": {
			"allOf": [{"$ref": "#/definitions/step"}], "description": "One step. (a group of fields)"
		}},
		"definitions": {"step": {
			"type": "object", "required": ["length"], "additionalProperties": false,
			"properties": {"length": {
				"type": ["number", "string"], "pattern": "^\\s*[-+−.=0-9]", "exclusiveMinimum": 0,
				"description": "How far. (m; rest frame)"
			}}
		}}
	}`
	gotText, err := json.Marshal(schema)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(decode(t, gotText), decode(t, []byte(wantText))) {
		t.Errorf("got %s", gotText)
	}
}

func decode(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// A bare speed is in m/s, and so a bound of 1, which means c, would refuse good ones.
func TestTheSchemaDoesNotBoundASpeed(t *testing.T) {
	schema := new(SchemaBuilder).Value(number(quantity.Speed, SlowerThanLight))
	if bound, ok := schema["maximum"]; ok {
		t.Errorf("it has the maximum %v", bound)
	}
}
