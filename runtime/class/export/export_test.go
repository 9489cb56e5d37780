package export

import (
	"regexp"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/world"
)

func TestAnExportHasNoAnswersAndTheSameFingerprint(t *testing.T) {
	secretKey := regexp.MustCompile(`\b(answer|right|mistakes|runs):`)

	for _, builtin := range levels.Builtins() {
		master := classtest.MasterOf(t, classtest.BuiltinPlan(t, builtin.Name, nil))
		files := exportFiles{}
		must(t, Export{}.addLevel(files, master.Plan, "."))

		source, err := levels.Parse("", files[LevelName].Data)
		must(t, err)
		if leak := secretKey.Find(source.Bytes()); leak != nil {
			t.Errorf("%s has %q", builtin.Name, leak)
		}

		plan, err := world.NewPlan(source, nil, nil)
		must(t, err)
		if got := classtest.MasterOf(t, plan).Fingerprint; got != master.Fingerprint {
			t.Errorf("%s has the fingerprint %s, and its master %s", builtin.Name, got, master.Fingerprint)
		}
	}
}
