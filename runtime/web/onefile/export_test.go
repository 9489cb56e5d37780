package onefile_test

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"slowlight/levels"
	"slowlight/runtime/class/export"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/web/onefile"
	"slowlight/runtime/web/webtest"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// partsOf decodes the program or the bundle in a page.
func partsOf(t *testing.T, page []byte, name string) []byte {
	var data []byte
	for _, rest := range bytes.Split(page, []byte(`class="`+name+`">`))[1:] {
		encoded, _, _ := bytes.Cut(rest, []byte("<"))
		encoded = bytes.ReplaceAll(encoded, []byte("~"), []byte("<"))
		part, err := io.ReadAll(ascii85.NewDecoder(bytes.NewReader(encoded)))
		must(t, err)
		data = append(data, part...)
	}
	return data
}

func TestAPageIsSmallAndHoldsOnlyItsOwnLevelAsTheFolderDoes(t *testing.T) {
	const mostBytes = 7_000_000

	program := webtest.Compile(t, webtest.Product)
	unpacker, err := gzip.NewReader(bytes.NewReader(program.Wasm))
	must(t, err)
	wasm, err := io.ReadAll(unpacker)
	must(t, err)
	for _, builtin := range levels.Builtins() {
		const sample = 80 // bytes of its file
		if text := builtin.Source().Bytes(); bytes.Contains(wasm, text[len(text)-sample:]) {
			t.Errorf("the program holds %s", builtin.Name)
		}
	}

	// This packs as make does.
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	must(t, err)
	_, err = packer.Write(wasm)
	must(t, err)
	must(t, packer.Close())
	program.Wasm = packed.Bytes()

	page, err := program.Page(&webtest.ExportOf(t, "twins").Writer)
	must(t, err)
	t.Logf("the page has %d bytes", len(page))
	if len(page) > mostBytes {
		t.Errorf("that is more than %d", mostBytes)
	}

	held, err := bundle.Read(partsOf(t, page, "bundle"))
	must(t, err)
	if len(held.Levels) != 1 || held.OpensLinks {
		t.Fatalf("the page holds %+v", held)
	}
	mustBeHandOut(t, held.Levels[0], "twins")
}

func mustBeHandOut(t *testing.T, level bundle.Level, builtinName string) {
	t.Helper()
	master, err := world.Load(builtinName, nil)
	must(t, err)
	folder, err := export.Export{}.LevelFiles(master)
	must(t, err)
	plan, err := level.Plan()
	must(t, err)

	text := plan.Source.Bytes()
	if !bytes.Equal(text, folder[export.LevelName]) || regexp.MustCompile(`\b(answer|runs):`).Match(text) {
		t.Errorf("%s is handed out as\n%s", builtinName, text)
	}
}

func TestEveryBuiltInFitsALinkWithoutItsAnswers(t *testing.T) {
	site := &bundle.Bundle{OpensLinks: true}
	longest := 0
	for _, builtin := range levels.Builtins() {
		plan, err := world.Load(builtin.Name, nil)
		must(t, err)
		link, err := onefile.Link("example.edu/slowlight/", plan)
		must(t, err)
		longest = max(longest, len(link))

		opened, index, err := site.Open(strings.TrimPrefix(link, "https://example.edu/slowlight/"))
		must(t, err)
		mustBeHandOut(t, opened.Levels[index], builtin.Name)
	}
	t.Logf("the longest link has %d characters", longest)
}

func TestASitesAddressIsReadAsItIsPasted(t *testing.T) {
	for typed, want := range map[string]string{
		" https://example.edu/labs/#twins\n": "https://example.edu/labs/",
		"example.edu/my labs/":               "https://example.edu/my%20labs/",
		"HTTP://localhost:8000":              "http://localhost:8000",
		"file:///srv/site/index.html":        "file:///srv/site/index.html",
		"":                                   "",
		"my site":                            "",
		"javascript:alert(1)":                "",
		"javascript://example.edu/%0Aalert":  "",
	} {
		if got, err := onefile.ParseSiteAddress(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and the error %v", typed, got, err)
		}
	}
}

func TestAPageThatIsCutShortSaysSoAndItsTitleIsOnlyText(t *testing.T) {
	const title = `</title></h1><script>ran = 1</script><img src=x onerror="ran = 1"> & <!--`
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{"lab.yaml": "format: 1\ntitle: " + levels.Quote(title)})

	path := webtest.WritePage(t, webtest.Product, webtest.ExportOf(t, filepath.Join(folder, "lab.yaml")))
	must(t, os.Truncate(path, 1<<20))
	tab := webtest.NewTab(t, webtest.Options{})
	tab.Run(chromedp.Navigate(webtest.FileAddress(path)))
	tab.Wait(`document.querySelector("[role=alert]").textContent.includes("incomplete")`)

	var shown []any
	tab.Eval(`[document.title, document.querySelector("h1").textContent, typeof ran]`, &shown)
	if shown[0] != title || shown[1] != title || shown[2] != "undefined" {
		t.Errorf("the page has %q", shown)
	}

	// Even markup that some fault let in could run nothing.
	tab.Eval(`document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="ran = 1">');
		new Promise(done => document.addEventListener("securitypolicyviolation", () => done()))`, nil)
}
