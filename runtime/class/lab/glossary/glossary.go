// Package glossary explains relativity's symbols to students.
package glossary

import "slices"

// A Term is one of relativity's symbols, which a student can ask about wherever it is shown.
type Term struct {
	Symbol, Name string
	Meaning      string // some whole sentences
}

// The terms.
var (
	LightSpeed = Term{
		Symbol: "c", Name: "The speed of light",
		Meaning: "It is the same in every inertial frame, and nothing overtakes it. " +
			"In our world it is 299,792,458 m/s.",
	}
	Beta = Term{
		Symbol: "β", Name: "Beta, a speed as a fraction of c",
		Meaning: "β = v/c, so β = 0.6 is 60% of the speed of light. It depends on the frame that measures it.",
	}
	Gamma = Term{
		Symbol: "γ", Name: "Gamma, the Lorentz factor",
		Meaning: "γ = 1/√(1 − β²), which is 1 at rest and 1.25 at 0.6c. " +
			"Times are dilated, and lengths contracted, by γ.",
	}
	Tau = Term{
		Symbol: "τ", Name: "Tau, the proper time",
		Meaning: "It is what a clock reads that travels with the object. " +
			"All frames agree on τ at an event, but not on t.",
	}
	Doppler = Term{
		Symbol: "D", Name: "The Doppler factor",
		Meaning: "It is the frequency received over the frequency sent. " +
			"Above 1 light is bluer, and below 1 it is redder.",
	}
	Wavelength = Term{
		Symbol: "λ", Name: "Lambda, the wavelength",
		Meaning: "A nanometre (nm) is a billionth of a metre. " +
			"Eyes see from 380 nm, which is violet, to 750 nm, which is red.",
	}
	Energy = Term{
		Symbol: "E", Name: "The total energy",
		Meaning: "For a body E = γmc², which includes its rest energy. For light E = pc. It depends on the frame.",
	}
	Kinetic = Term{
		Symbol: "K", Name: "The kinetic energy",
		Meaning: "K = E − mc² = (γ − 1)mc², which is ½mv² only at low speeds.",
	}
	Momentum = Term{
		Symbol: "p", Name: "The momentum",
		Meaning: "For a body p = γmv. Its parts along the axes are px, py and pz. It depends on the frame.",
	}
	Mass = Term{
		Symbol: "m", Name: "The mass",
		Meaning: "(mc²)² = E² − (pc)² in every frame, so it does not grow with speed.",
	}
	InvariantMass = Term{
		Symbol: "invariant\u00a0mass", Name: "The mass of several things together",
		Meaning: "(Mc²)² = E² − (pc)² for their total energy and momentum, in every frame. " +
			"It is more than the sum of their masses, unless they move together.",
	}
)

// Terms lists those that stand beside the speed of light.
var Terms = []Term{Beta, Gamma, Tau, Doppler, Wavelength}

var allTerms = slices.Concat(Terms, []Term{Energy, Kinetic, Momentum, Mass, InvariantMass})

// TermOf is the term with a symbol, if there is one.
func TermOf(symbol string) (term Term, ok bool) {
	i := slices.IndexFunc(allTerms, func(t Term) bool { return t.Symbol == symbol })
	if i < 0 {
		return Term{}, false
	}
	return allTerms[i], true
}

// String explains the term on one line.
func (t Term) String() string { return t.Name + ". " + t.Meaning }
