package canvas

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"slowlight/runtime/web/webtest"
	"slowlight/runtime/world/worldtest"
)

// BenchmarkBrowserOpen times a lab's page, by its own clock, from the request for its file until its controls show.
func BenchmarkBrowserOpen(b *testing.B) {
	const noteWhenLoaded = `new MutationObserver(changes => {
		const removed = changes.flatMap(change => [...change.removedNodes]);
		if (removed.some(node => node.id === "loading")) {
			requestAnimationFrame(() => { globalThis.loadedAt = performance.now() });
		}
	}).observe(document, {childList: true, subtree: true})`

	page := webtest.WritePage(b, webtest.Product, webtest.ExportOf(b, "twins"))
	webtest.NewTab(b, webtest.Options{}) // so that the browser has started
	var milliseconds, processSeconds float64
	for b.Loop() {
		tab := webtest.NewTab(b, webtest.Options{Script: noteWhenLoaded})
		tab.Run(chromedp.Navigate(webtest.FileAddress(page)))
		tab.Wait("globalThis.loadedAt")
		_, processSeconds = tab.ProcessorTime()
		tab.Eval("loadedAt", &milliseconds)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds, "ms")
	b.ReportMetric(1000*processSeconds, "cpu-ms")
}

// openWarmProbe is openProbe for a benchmark. A browser optimises only code that has run for a while.
func openWarmProbe(b *testing.B, names ...string) *webtest.Tab {
	tab := openProbe(b, smallTab, names...)
	tab.Eval(`probe.rehearse("village")(200)`, nil)
	return tab
}

// reportGoFrames times Go's share of a level's frames, by the processor time of the page's thread. It is the mean over
// so many, after as many that are not timed.
func reportGoFrames(b *testing.B, tab *webtest.Tab, level string, frames int) {
	play := fmt.Sprintf("playFrames(%d)", frames)
	tab.Eval(fmt.Sprintf("playFrames = probe.rehearse(%q); %s", level, play), nil)

	before, _ := tab.ProcessorTime()
	for b.Loop() {
		tab.Eval(play, nil)
	}
	after, _ := tab.ProcessorTime()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*(after-before)/float64(frames*b.N), "go-ms/frame")
}

func BenchmarkBrowserFrames(b *testing.B) {
	tab := openWarmProbe(b, builtinNames()...)
	for _, name := range builtinNames() {
		b.Run(name, func(b *testing.B) { reportGoFrames(b, tab, name, 60) })
	}
}

func BenchmarkBrowserFeatures(b *testing.B) {
	folder := b.TempDir()
	var names []string
	files := []string{"village"}
	for _, feature := range worldtest.Features {
		for _, count := range feature.Counts() {
			name := fmt.Sprint(feature.Name, "-", count)
			worldtest.WriteFiles(b, folder, map[string]string{name + ".yaml": "format: 1\n" + feature.Text(count)})
			names = append(names, name)
			files = append(files, filepath.Join(folder, name+".yaml"))
		}
	}

	tab := openWarmProbe(b, files...)
	for _, name := range names {
		b.Run(name, func(b *testing.B) { reportGoFrames(b, tab, name, 10) })
	}
}
