package lab

import (
	"cmp"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/caption"
)

// EnergyUnits are those among which the user may choose.
var EnergyUnits = energyUnitChoices()

func energyUnitChoices() (choices []caption.Choice) {
	for _, unit := range quantity.EnergyUnits {
		choices = append(choices, caption.Choice{ID: string(unit), Label: string(unit)})
	}
	return choices
}

// HasEnergy tells whether anything in the Run has a mass, or is a pulse with energy.
func (l *Lab) HasEnergy() bool { return l.run != nil && l.run.HasEnergy() }

// EnergyUnit is the user's choice, or else the level's.
func (l *Lab) EnergyUnit() quantity.EnergyUnit {
	if l.run == nil {
		return quantity.Joules
	}
	return cmp.Or(l.View.energyUnit, l.run.EnergyUnit)
}

// ChooseEnergyUnit takes the ID of one of the EnergyUnits.
func (l *Lab) ChooseEnergyUnit(id string) {
	l.View.energyUnit = quantity.EnergyUnit(id)
	l.viewChanged()
}
