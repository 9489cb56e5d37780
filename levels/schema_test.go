package levels

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"slowlight/objects"
)

// asJSON gives a value the types that the validator expects.
func asJSON(t *testing.T, value any) any {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestTheSchemaTakesTheBuiltInsAndRefusesSlips(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("level.json", asJSON(t, objects.LevelSchema())); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("level.json")
	validate := func(text []byte) error {
		var level any
		if err := yaml.Unmarshal(text, &level); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(asJSON(t, level))
	}

	for _, builtin := range Builtins() {
		if err := validate(builtin.text()); err != nil {
			t.Errorf("%s: %v", builtin.Name, err)
		}
	}
	for _, slip := range []string{
		"kind: movr",
		"kind: prop, every: 1",
		"kind: sender, every: 0",
		"kind: prop, position: [1, 2]",
		"kind: prop, size: big",
		"kind: prop, material: {colour: red}",
		"kind: wire, from: a",
		"kind: prop, legs: [{wait: 3}]",
	} {
		if validate([]byte("{format: 1, objects: [{id: a, "+slip+"}]}")) == nil {
			t.Errorf("it takes %s", slip)
		}
	}
}
