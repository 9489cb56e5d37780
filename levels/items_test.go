package levels

import (
	"reflect"
	"testing"
)

func TestItemsParseAsTheWholeDoes(t *testing.T) {
	texts := []string{
		"objects:\n- a: 1\n\n# note\n- b: |\n    - x\n- c: [1,\n    2] # end\n\nafter: {x: 1}\n",
		"x: 1\r\nobjects: # all\r\n  - {a: 1}\r\n  - b:\r\n      - 1\r\n",
		"objects:\n- a: \"x\n- y\"\n- b\n",
		"t: \"\nobjects:\n- a\n- b\n\"\n",
		"objects:\n- a\n-\n  b: 1\n- c",
	}
	parsedByItems := 0
	for _, text := range append(texts, builtinTexts()...) {
		got, _ := parseByItems(text, nil)
		if got == nil {
			continue
		}
		parsedByItems++
		if want, _, _ := parseYAML(text); !reflect.DeepEqual(got, want) {
			t.Errorf("they differ for\n%s", text)
		}
	}
	if parsedByItems < 4 {
		t.Errorf("only %d were parsed by items", parsedByItems)
	}
}
