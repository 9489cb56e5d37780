# make run opens the editor, and make test passes the tests. On Debian and Ubuntu both install what is missing.
BUILD := .build
LINT_VERSION := v2.12.2
LINT := $(BUILD)/golangci-lint-$(LINT_VERSION)

RUN_PACKAGES := gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev \
	libxi-dev libxxf86vm-dev libasound2-dev libgl1 libegl1 libgl1-mesa-dri
TEST_PACKAGES := $(RUN_PACKAGES) xvfb xdotool openbox wmctrl x11-apps x11-utils ffmpeg glslang-tools \
	fonts-noto-core fonts-wqy-microhei chromium

# $(call install,PACKAGES) does nothing where there is no apt, or nothing is missing.
define install
	@if command -v apt-get >/dev/null; then \
		missing=$$(for p in $(1); do dpkg-query -W -f '$${Status}' $$p 2>/dev/null | grep -q 'ok installed' || echo $$p; done); \
		if [ -n "$$missing" ]; then \
			echo Installing $$missing; \
			root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
			$$root apt-get update -qq && $$root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing; \
		fi; \
	fi
endef

.PHONY: run build wasm site test race lint bench docs gallery loop

run: build
	$(BUILD)/slowlight edit $(LEVEL)

build: wasm
	$(call install,$(RUN_PACKAGES))
	go build -o $(BUILD)/slowlight ./cmd/slowlight

# The browser's program, which the desktop's embeds and puts into each page. It is packed again only if it has changed.
WASM := $(BUILD)/slowlight.wasm
EMBEDDED := runtime/web/onefile/program
wasm:
	GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags '-s -w' -o $(WASM) ./cmd/slowlight-web
	gzip -dc $(EMBEDDED)/slowlight.wasm.gz 2>/dev/null | cmp -s - $(WASM) || \
		{ gzip -9nc $(WASM) > $(WASM).gz && mv $(WASM).gz $(EMBEDDED)/slowlight.wasm.gz; }
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > $(EMBEDDED)/wasm_exec.js

# The menu of built-in levels, for any web host.
site: build
	$(BUILD)/slowlight site -o $(BUILD)/site

# All but these must build for a browser.
DESKTOP_HOSTS := /cmd/slowlight(/|$$)|/editor$$|/editor/(actions|glview|inspector|labviews|lesson|levelmenu|manual|markscreen|outliner|palette|panels|typeset|viewport)|/play/window|/gl/desktop|/webtest

# The tests hold the page to axe-core's rules of accessibility. npm serves only to fetch it.
AXE_VERSION := 4.14.1
AXE := $(BUILD)/axe-core-$(AXE_VERSION).js
$(AXE):
	$(if $(shell command -v npm),,$(call install,npm))
	mkdir -p $(BUILD)
	cd $(BUILD) && npm pack --silent axe-core@$(AXE_VERSION)
	tar -xzOf $(BUILD)/axe-core-$(AXE_VERSION).tgz package/axe.min.js > $@.part
	rm -f $(BUILD)/axe-core-*.js $(BUILD)/axe-core-*.tgz
	mv $@.part $@

# One package at a time: the window tests need the cores to themselves. They start an Xvfb of their own.
test: wasm $(AXE)
	$(call install,$(TEST_PACKAGES))
	GOOS=js GOARCH=wasm go build $$(go list ./... | grep -Ev '$(DESKTOP_HOSTS)')
	go test -p 1 -timeout 30m ./...
	if grep -qs avx2 /proc/cpuinfo; then GOAMD64=v3 go test ./runtime/class -run 'RecordedRuns|EachPuzzle'; fi

# The same tests under the race detector, which takes several times as long.
race: wasm $(AXE)
	$(call install,$(TEST_PACKAGES))
	GORACE=halt_on_error=1 go test -race -p 1 -timeout 90m ./...

# These have files that only a browser's program compiles.
BROWSER_PACKAGES = $(sort $(dir $(shell grep -rlE --include='*.go' '"syscall/js"|^//go:build js' ./*/; find ./*/ -name '*_js.go')))

lint: $(LINT)
	$(call install,$(RUN_PACKAGES))
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run --tests=false $(BROWSER_PACKAGES)

$(LINT):
	GOBIN=$(abspath $(BUILD)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv $(BUILD)/golangci-lint $@

include cmd/slowlight/package/package.mk

# One table. BENCH chooses rows by a pattern, as in make bench BENCH=Frames/village. COMPARE is a command that times another
# program beside ours, whose path it is given; its rows come first.
BENCH ?= .
bench: build
	$(call install,$(TEST_PACKAGES) xauth)
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x ./cmd/slowlight ./runtime/class/grade > $(BUILD)/bench.txt
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -cpu 1 ./runtime/measure ./runtime/picture/chalk ./runtime/play ./runtime/world/model >> $(BUILD)/bench.txt
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x ./runtime/web/canvas >> $(BUILD)/bench.txt
	xvfb-run -a -s '-screen 0 1366x768x24' go test -run '^$$' -bench '$(BENCH)' -benchtime 5x ./editor >> $(BUILD)/bench.txt
	@$(if $(COMPARE),$(COMPARE) $(BUILD)/slowlight)
	@awk '/^Benchmark/ && NF > 3 { sub(/^Benchmark/, "", $$1); sub(/-[0-9]+$$/, "", $$1); printf "%-40s", $$1; \
		for (i = 3; i < NF; i += 2) printf " %10.4g %-13s", $$i, $$(i + 1); print "" }' $(BUILD)/bench.txt

# Rewrites docs/reference.md from the declarations.
docs:
	go test ./objects -run Reference -update

# Draws each picture that docs/gallery.md names, with the arguments in its title.
gallery: build
	sed -n 's|^!\[.*\](\(gallery/.*\.png\) "\(.*\)")$$|\2 -o docs/\1|p' docs/gallery.md | \
		xargs -t -L 1 $(BUILD)/slowlight render --size 640x360 --samples 32

# Draws the README's moving picture. In its 28 frames the player passes one cell of the lattice, which is 5 m at 7 m/s,
# so the loop has no seam. It needs ffmpeg, whose palette without dithering keeps the file small.
loop: build
	$(BUILD)/slowlight render lattice --time 1 --fps 20 --pace 0.5102 --frames 0:27 --size 480x270 -o $(BUILD)/loop.png
	ffmpeg -v error -y -framerate 20 -i $(BUILD)/loop-%06d.png \
		-lavfi 'split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none' docs/lattice.gif
