package quantity

import "strings"

// This file has the dimensions of mass, energy, charge and light, and the constants of nature that they rest on.

// These are CODATA's, of 2022, in SI units. All but the last two are exact.
const (
	// ElementaryCharge is a proton's, and is also an electronvolt in joules.
	ElementaryCharge = 1.602176634e-19
	// PlanckTimesC is a photon's energy times its wavelength, at the real speed of light, in J·m.
	PlanckTimesC   = planckConstant * realSpeedOfLight
	planckConstant = 6.62607015e-34

	atomicMassUnit = 1.66053906892e-27
	// GravitationalConstant is G, in m³/(kg·s²).
	GravitationalConstant = 6.6743e-11
)

// These are the IAU's nominal values of GM, of 2015, over G. So an orbit is right, whatever G's error.
const (
	sunsMass   = 1.3271244e20 / GravitationalConstant
	earthsMass = 3.986004e14 / GravitationalConstant
)

// constantsOfNature are names in a formula. The elementary charge is not e, which could be taken for Euler's number.
var constantsOfNature = map[string]float64{"G": GravitationalConstant, "h": planckConstant, "qe": ElementaryCharge}

const (
	// LightestMass and HeaviestMass, in kg, reach from below a neutrino to a cluster of galaxies.
	LightestMass = 1e-40
	HeaviestMass = 1e45
	// LargestEnergy bounds energies and momenta. It leaves room for the heaviest mass, at the real c and a great γ.
	LargestEnergy = 1e80
)

// electronvolts gives each multiple in joules. A formula may use them as names too.
var electronvolts = map[string]float64{
	"eV":  ElementaryCharge,
	"keV": 1e3 * ElementaryCharge,
	"MeV": 1e6 * ElementaryCharge,
	"GeV": 1e9 * ElementaryCharge,
	"TeV": 1e12 * ElementaryCharge,
}

// The "/c" of these dimensions' units is the level's c, so a problem in MeV has the same speeds, over c, in any level.
var (
	Mass = &Dimension{
		Name:  "mass",
		Plain: "kg",
		Units: withElectronvolts(map[string]float64{
			"mg": 1e-6, "g": 1e-3, "t": 1e3, "u": atomicMassUnit, "Msun": sunsMass, "Mearth": earthsMass,
		}, "/c2", ""),
		overC:   2,
		largest: HeaviestMass,
	}
	Energy = &Dimension{
		Name:    "energy",
		Plain:   "J",
		Units:   withElectronvolts(map[string]float64{"kJ": 1e3, "MJ": 1e6, "GJ": 1e9, "TJ": 1e12}, ""),
		largest: LargestEnergy,
	}
	Momentum = &Dimension{
		Name:    "momentum",
		Plain:   "kg m/s",
		Units:   withElectronvolts(map[string]float64{"N s": 1}, "/c"),
		overC:   1,
		largest: LargestEnergy,
	}

	Charge = &Dimension{Name: "charge", Plain: "C", Units: map[string]float64{
		"e": ElementaryCharge, "pC": 1e-12, "nC": 1e-9, "μC": 1e-6, "uC": 1e-6, "mC": 1e-3,
	}}
	ElectricField = &Dimension{Name: "electric field", Plain: "V/m", Units: map[string]float64{
		"N/C": 1, "kV/m": 1e3, "MV/m": 1e6, "V/cm": 1e2, "kV/cm": 1e5,
	}}
	MagneticField = &Dimension{Name: "magnetic field", Plain: "T", Units: map[string]float64{
		"nT": 1e-9, "μT": 1e-6, "uT": 1e-6, "mT": 1e-3, "G": 1e-4,
	}}
	Frequency = &Dimension{Name: "frequency", Plain: "Hz", Units: map[string]float64{
		"kHz": 1e3, "MHz": 1e6, "GHz": 1e9, "THz": 1e12,
	}}
	MassRate = &Dimension{Name: "rate of burning", Plain: "kg/s", Units: map[string]float64{"g/s": 1e-3}}
)

// withElectronvolts adds to some units each multiple of the electronvolt, with each of some endings.
func withElectronvolts(units map[string]float64, endings ...string) map[string]float64 {
	for name, joules := range electronvolts {
		for _, ending := range endings {
			units[name+ending] = joules
		}
	}
	return units
}

func isElectronvolts(unit string) bool { return strings.Contains(unit, "eV") }

// RestEnergyInMeV is that of a mass, where light has the speed c.
func RestEnergyInMeV(kg, c float64) float64 { return kg * c * c / electronvolts["MeV"] }
