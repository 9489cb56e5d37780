package raster

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"slowlight/runtime/picture/raster/layout"
	"slowlight/shaders"
)

// maxCardPrograms bounds the wait for a level's first frame on a card, and in a browser.
const maxCardPrograms = 12

// validate has Khronos's reference compiler judge a program, since drivers differ in what they let pass.
func validate(t *testing.T, vertex, fragment string) {
	t.Helper()
	vertexFile := filepath.Join(t.TempDir(), "a.vert")
	fragmentFile := filepath.Join(t.TempDir(), "a.frag")
	for file, source := range map[string]string{vertexFile: vertex, fragmentFile: fragment} {
		if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := exec.Command("glslangValidator", "-l", vertexFile, fragmentFile).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.1500s", err, out)
	}
}

// A feature only adds steps, so llvmpipe's programs need only be tried with none and with all.
func TestEveryProgramIsStandardGLSL(t *testing.T) {
	for i := range programTable {
		row := &programTable[i]
		ways := map[string]func() (vertex, fragment string){
			"card":    func() (string, string) { return cardSources(row, shaders.Card) },
			"browser": func() (string, string) { return cardSources(row, shaders.Browser) },
			"llvmpipe with no feature": func() (string, string) {
				return new(llvmpipe).sources(programKey{job: row.job})
			},
			"llvmpipe for squares of any primitive": func() (string, string) {
				return new(llvmpipe).sources(programKey{job: row.job, features: squaresOnly, primitive: anyPrimitive})
			},
			"llvmpipe's stand-in": func() (string, string) {
				return new(llvmpipe).sources(programKey{job: row.job, features: row.features | standIn})
			},
			"llvmpipe with every feature": func() (string, string) {
				return new(llvmpipe).sources(programKey{job: row.job, features: row.features | polygonsOnly | quads})
			},
		}
		for name, sources := range ways {
			t.Run(row.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				vertex, fragment := sources()
				validate(t, vertex, fragment)
			})
		}
	}
}

// optional_steps.glsl leaves files out, and none may need another.
func TestEachOptionalStepCompilesAlone(t *testing.T) {
	for _, feature := range []features{timeSlice, lensing, secondSpectrum, picture, ambient, lamps, claims, claimed} {
		t.Run(featureNames[feature], func(t *testing.T) {
			t.Parallel()
			vertex, fragment := new(llvmpipe).sources(programKey{job: solidJob, features: feature})
			validate(t, vertex, fragment)
		})
	}
}

func TestACardsProgramsNeedNoMoreThanWebGL2(t *testing.T) {
	const maxVaryings = 15 // vec4s; none is declared as more than one
	var (
		comment   = regexp.MustCompile(`//.*`)
		forbidden = regexp.MustCompile(`\b(flat|noperspective|[iu]?samplerBuffer)\b|##`)
		output    = regexp.MustCompile(`(?m)^out .*`)
		oneVector = regexp.MustCompile(`^out (float|vec[234]) \w+;`)
	)

	for i := range programTable {
		row := &programTable[i]
		vertex, fragment := cardSources(row, shaders.Browser)
		if word := forbidden.FindString(comment.ReplaceAllString(vertex+fragment, "")); word != "" {
			t.Errorf("%s has %q", row.name, word)
		}

		varyings := output.FindAllString(vertex, -1)
		if len(varyings) > maxVaryings {
			t.Errorf("%s has %d varyings", row.name, len(varyings))
		}
		for _, varying := range varyings {
			if !oneVector.MatchString(varying) {
				t.Errorf("%s has %q, which is not one vector of floats", row.name, varying)
			}
		}
	}
}

func TestACardHasFewProgramsAndCanReachEach(t *testing.T) {
	onACard := slices.DeleteFunc(slices.Clone(programTable), func(row programRow) bool { return row.onlyLlvmpipe })
	if len(onACard) > maxCardPrograms {
		t.Errorf("there are %d programs", len(onACard))
	}
	for i := range programTable {
		row := &programTable[i]
		if got := (programKey{job: row.job, features: row.features}).row(); got != row {
			t.Errorf("%s is never used, since %s can do all that it can", row.name, got.name)
		}
	}
}

func TestEveryFeatureHasANameABitAndAProgram(t *testing.T) {
	inPrograms := llvmpipeFeatures
	for _, row := range programTable {
		inPrograms |= row.features
	}
	for feature := features(1); feature < endOfFeatures; feature *= 2 {
		name := featureNames[feature]
		if name == "" || !inPrograms.has(feature) {
			t.Errorf("feature %#x is named %q, and is in a program: %v", feature, name, inPrograms.has(feature))
		}
	}
	if endOfFeatures > 1<<(len(layout.Features{})*layout.FeatureBits) {
		t.Error("layout.Features is too small")
	}
}
