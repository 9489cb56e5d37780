package particle

import (
	"math"
	"testing"
)

// The masses and the widths are those of the Particle Data Group's table for Monte Carlo programs, of 2024, in GeV. The
// masses of the electron, the nucleons and the nuclei are CODATA's, of 2022.
func TestMassesAndMeanLivesAreThePublishedOnes(t *testing.T) {
	const hBar = 6.582119569e-25 // GeV·s

	type published struct{ mass, massError, width, widthError float64 }
	electron := published{mass: 5.1099895069e-4, massError: 1.6e-13}
	proton := published{mass: 9.3827208943e-1, massError: 2.9e-10}
	muon := published{mass: 1.056583755e-1, massError: 2.3e-9, width: 2.9959836e-19, widthError: 3e-25}
	pion := published{mass: 1.3957039e-1, massError: 1.8e-7, width: 2.5284e-17, widthError: 5e-21}
	table := map[string]published{
		"electron": electron, "positron": electron, "proton": proton, "antiproton": proton,
		"muon": muon, "antimuon": muon, "pi_plus": pion, "pi_minus": pion,
		"neutron":  {mass: 9.3956542194e-1, massError: 4.8e-10, width: 7.493e-28, widthError: 4e-31},
		"deuteron": {mass: 1.875612945, massError: 5.8e-10},
		"alpha":    {mass: 3.7273794118, massError: 1.2e-9},
		"pi_zero":  {mass: 1.349768e-1, massError: 5e-7, width: 7.81e-9, widthError: 1.2e-10},
		"kaon":     {mass: 4.93677e-1, massError: 1.5e-5, width: 5.317e-17, widthError: 9e-20},
		"k_short":  {mass: 4.97611e-1, massError: 1.3e-5, width: 7.3508e-15, widthError: 2.9e-18},
		"lambda":   {mass: 1.115683, massError: 6e-6, width: 2.515e-15, widthError: 1e-17},
	}

	for _, s := range All {
		want := table[s.Name]
		if !(math.Abs(s.MeV/1000-want.mass) <= want.massError) {
			t.Errorf("%s has %v MeV, want %v", s.Name, s.MeV, 1000*want.mass)
		}
		width := 0.0
		if s.Into != nil {
			width = hBar / s.MeanLife
		}
		if !(math.Abs(width-want.width) <= want.widthError) {
			t.Errorf("%s has a mean life of %v s, want %v", s.Name, s.MeanLife, hBar/want.width)
		}
	}
}
