package grade

import (
	"testing"

	"slowlight/runtime/world/worldtest"
)

func TestMain(m *testing.M) { worldtest.WithTempHome(m.Run) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
