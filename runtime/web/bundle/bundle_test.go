package bundle

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"slowlight/runtime/class/export"
)

func levelFiles(title string) map[string][]byte {
	return map[string][]byte{
		export.LevelName: []byte("format: 1\ntitle: " + title + "\n"),
		"art/wall.png":   []byte("the wall of " + title),
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, b *Bundle, fragment, title string) {
	t.Helper()
	opened, index, err := b.Open(fragment)
	must(t, err)
	plan, err := opened.Levels[index].Plan()
	must(t, err)
	wall, err := plan.Assets.Read("art/wall.png")
	must(t, err)
	if plan.Level.Title != title || string(wall) != "the wall of "+title {
		t.Errorf("%q opens %q, with %q", fragment, plan.Level.Title, wall)
	}
}

func TestEachLevelOfACourseKeepsItsOwnNameAndAssets(t *testing.T) {
	titles := []string{"First", "Second", "Third"}
	w := Writer{Bundle: Bundle{Course: true}}
	for i, name := range []string{"lab", "lab", "光 100% #1"} {
		w.Add(Level{Name: name}, levelFiles(titles[i]))
	}
	data, err := w.Bytes()
	must(t, err)
	course, err := Read(data)
	must(t, err)

	for i, level := range course.Levels {
		mustOpen(t, course, level.Link(), titles[i])
	}
	if _, err := fs.ReadFile(course.Levels[0].files, "../1/"+export.LevelName); err == nil {
		t.Error("one level can read another")
	}

	link, err := LinkFragment(levelFiles("Stranger"))
	must(t, err)
	for _, fragment := range []string{"", "#", "#nothing", "#%zz", link} {
		if opened, index, err := course.Open(fragment); opened != course || index != -1 || err != nil {
			t.Errorf("%q gives level %d and the error %v, and not the menu", fragment, index, err)
		}
	}
}

var site = &Bundle{Course: true, OpensLinks: true}

func TestALinkOpensAsMailLeavesIt(t *testing.T) {
	link, err := LinkFragment(levelFiles("Linked"))
	must(t, err)
	for _, fragment := range []string{
		link, link + ").", link + "%3E", "#" + url.QueryEscape(link[1:]), link[:70] + "%20%0A" + link[70:],
	} {
		mustOpen(t, site, fragment, "Linked")
	}
}

func TestADamagedLinkNeverOpensAnotherLevel(t *testing.T) {
	link, err := LinkFragment(levelFiles("Linked"))
	must(t, err)

	for i := len(linkPrefix); i < len(link); i++ {
		if _, _, err := site.Open(link[:i]); !errors.Is(err, errLinkDamaged) {
			t.Errorf("cut at %d, the error is %v", i, err)
		}
		// Some bytes of an archive say nothing, and so a change to one may pass.
		opened, _, err := site.Open(link[:i] + "x" + link[i+1:])
		if err == nil && opened.Title != "Linked" {
			t.Errorf("changed at %d, it opens %q", i, opened.Title)
		}
	}
}

func TestALinkIsRefusedPastItsLimits(t *testing.T) {
	noise := make([]byte, MaxLinkLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)

	for name, asset := range map[string][]byte{"long": noise, "tightly packed": make([]byte, MaxLinkContents)} {
		files := levelFiles("Large")
		files["asset"] = asset
		if _, err := LinkFragment(files); !errors.Is(err, errLinkTooLarge) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	if _, _, err := site.Open(linkPrefix + strings.Repeat("A", MaxLinkLength)); !errors.Is(err, errLinkTooLarge) {
		t.Errorf("the error is %v", err)
	}
}
