package spelling

import (
	"strings"
	"testing"
)

func TestSuggest(t *testing.T) {
	keys := []string{"position", "rotation", "on"}
	alphabet := strings.Split("aaa bbb ccc ddd eee fff ggg hhh iii jjj kkk lll mmm nnn ooo ppp qqq rrr sss ttt "+
		"uuu vvv www xxx yyy zzz", " ")
	for _, tc := range []struct {
		word    string
		choices []string
		want    string
	}{
		{"posiiton", keys, `did you mean "position"?`},
		{"ROTATOIN", keys, `did you mean "rotation"?`},
		{"in", keys, `did you mean "on"?`},
		{"at", keys, "choose from position, rotation, on"}, // two slips are too many for two letters
		{"mass", nil, "there are none to choose from"},
		{"123", alphabet, "choose from " + strings.Join(alphabet[:24], ", ") + ", …"},
	} {
		if got := Suggest(tc.word, tc.choices); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.word, got, tc.want)
		}
	}
}
