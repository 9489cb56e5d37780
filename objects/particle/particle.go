// Package particle is the table of the particles that have names, and writes each as the fields of a level.
package particle

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/objects/field"
)

// A Species is a sort of particle that has a name. In a level it is a mover, with the fields that the palette writes.
type Species struct {
	Name   string
	MeV    float64 // its rest energy
	Charge int     // in e
	// MeanLife is in seconds, at the real speed of light. Into names the products of its commonest decay.
	MeanLife float64
	Into     []string

	colour string
}

// All lists them. The masses of the stable ones, the muon's and the neutron's are CODATA's, of 2022. The other
// masses and all mean lives are the Particle Data Group's, of 2024. A product that is not listed has no mass.
var All = []Species{
	{Name: "electron", MeV: 0.51099895069, Charge: -1, colour: "#3d9bff"},
	{Name: "positron", MeV: 0.51099895069, Charge: 1, colour: "#ff6b9d"},
	{Name: "proton", MeV: 938.27208943, Charge: 1, colour: "#ff5040"},
	{Name: "antiproton", MeV: 938.27208943, Charge: -1, colour: "#20c8b8"},
	{
		Name: "neutron", MeV: 939.56542194, colour: "#c8ccd4",
		MeanLife: 878.4, Into: []string{"proton", "electron", "antineutrino"},
	},
	{Name: "deuteron", MeV: 1875.612945, Charge: 1, colour: "#ff9440"},
	{Name: "alpha", MeV: 3727.3794118, Charge: 2, colour: "#ffd23f"},
	{
		Name: "muon", MeV: 105.6583755, Charge: -1, colour: "#58d068",
		MeanLife: 2.1969811e-6, Into: []string{"electron", "antineutrino", "neutrino"},
	},
	{
		Name: "antimuon", MeV: 105.6583755, Charge: 1, colour: "#c4f25c",
		MeanLife: 2.1969811e-6, Into: []string{"positron", "neutrino", "antineutrino"},
	},
	{
		Name: "pi_plus", MeV: 139.57039, Charge: 1, colour: "#e070f0",
		MeanLife: 2.6033e-8, Into: []string{"antimuon", "neutrino"},
	},
	{
		Name: "pi_minus", MeV: 139.57039, Charge: -1, colour: "#8070ff",
		MeanLife: 2.6033e-8, Into: []string{"muon", "antineutrino"},
	},
	{Name: "pi_zero", MeV: 134.9768, colour: "#d8c8f8", MeanLife: 8.43e-17, Into: []string{"photon", "photon"}},
	{
		Name: "kaon", MeV: 493.677, Charge: 1, colour: "#c88848",
		MeanLife: 1.238e-8, Into: []string{"antimuon", "neutrino"},
	},
	{Name: "k_short", MeV: 497.611, colour: "#e8d0a8", MeanLife: 8.954e-11, Into: []string{"pi_plus", "pi_minus"}},
	{Name: "lambda", MeV: 1115.683, colour: "#90b8a8", MeanLife: 2.617e-10, Into: []string{"proton", "pi_minus"}},
}

// Words is its name as it is shown.
func (s *Species) Words() string { return strings.ReplaceAll(s.Name, "_", " ") }

// matter writes its mass and its charge.
func (s *Species) matter() []string {
	fields := []string{fmt.Sprintf("mass: %v MeV", s.MeV)}
	if s.Charge != 0 {
		fields = append(fields, fmt.Sprintf("charge: %d e", s.Charge))
	}
	return fields
}

// Fields writes all that it is, with its decay and those of its products. Slow light stretches a mean life, so that the
// particle flies as far as a real one would at its γ.
func (s *Species) Fields() []string {
	fields := append(s.matter(), fmt.Sprintf(`material: {color: "%s", ir: 0.7, uv: 0.7}`, s.colour))
	if s.Into == nil {
		return fields
	}
	products := make([]string, len(s.Into))
	for i, name := range s.Into {
		products[i] = productYAML(name)
	}
	return append(fields, fmt.Sprintf(`decay: {mean_life: "= %v * 299792458 / c", into: [%s]}`,
		s.MeanLife, strings.Join(products, ", ")))
}

func productYAML(name string) string {
	i := slices.IndexFunc(All, func(s Species) bool { return s.Name == name })
	switch {
	case strings.HasSuffix(name, "neutrino"):
		return "{name: " + name + ", mass: 0, neutrino: true}"
	case i < 0:
		return "{name: " + name + ", mass: 0}"
	}
	return "{name: " + All[i].Words() + ", " + strings.Join(All[i].Fields(), ", ") + "}"
}

// ProductPresets are what an author may add to a decay or a reaction. They do not decay in their turn, so that each
// can be read at the end of a run.
func ProductPresets() []field.Preset {
	presets := []field.Preset{
		{Name: "Photon", YAML: productYAML("photon")},
		{Name: "Neutrino", YAML: productYAML("neutrino")},
	}
	for _, s := range All {
		yaml := "{name: " + s.Words() + ", " + strings.Join(s.matter(), ", ") + "}"
		presets = append(presets, field.Preset{Name: field.InWords(s.Name), YAML: yaml})
	}
	return append(presets, field.Preset{Name: "Fragment", YAML: "{mass: 0.1}"})
}

// Help describes it to a teacher.
func (s *Species) Help() string {
	help := fmt.Sprintf("A particle of %.6g MeV/c², with a charge of %d e.", s.MeV, s.Charge)
	if s.Into == nil {
		return help
	}
	return help + fmt.Sprintf(" It decays into %s, with a mean life of %.4g s at the real c.", s.Products(), s.MeanLife)
}

// Products writes those of its decay as a sum.
func (s *Species) Products() string { return strings.ReplaceAll(strings.Join(s.Into, " + "), "_", " ") }
