package dock

import (
	"math"
	"slices"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

// An EventColumn is one column of the list of events.
type EventColumn int

// The columns. EventList.Columns says which of them a run has, and in what order.
const (
	TimeColumn EventColumn = iota
	TypeColumn
	ObjectColumn
	ProperTimeColumn
	XColumn
	YColumn
	ZColumn
	WavelengthColumn
	FrequencyColumn
	OtherColumn
	// LightColumn has a pulse's energy as the event's object measures it. The rest are of measure.BodyOfEvent.
	LightColumn
	EnergyColumn
	KineticColumn
	MomentumColumn
	MassColumn
)

var eventColumnTitles = map[EventColumn]string{
	TypeColumn:   "event",
	ObjectColumn: "object",
	XColumn:      "x (m)",
	YColumn:      "y (m)",
	ZColumn:      "z (m)",
	OtherColumn:  "with",
}

// bodyColumns has the quantity in each column that is of a body with mass.
var bodyColumns = map[EventColumn]string{
	EnergyColumn: "energy", KineticColumn: "kinetic_energy", MomentumColumn: "momentum", MassColumn: "mass",
}

// An eventLayout is the columns that suit a run's events, and the units of their times and their light.
type eventLayout struct {
	columns                     []EventColumn
	time, wavelength, frequency quantity.Unit
}

// layOutEvents takes a run, or nil before the first. Any energies come early, and so need no scrolling.
func layOutEvents(run *labrun.Run) eventLayout {
	var longest, lowest float64 // the light's wavelength, and so its frequency
	var latest float64          // s
	var hasLightEnergy, hasBodies bool
	for i := 0; run != nil && i < len(run.Events); i++ {
		event := &run.Events[i]
		latest = max(latest, math.Abs(run.Seconds(event.At.T)))
		longest = max(longest, event.Wavelength)
		hasLightEnergy = hasLightEnergy || event.Energy > 0
		hasBodies = hasBodies || (run.Hole == nil && measure.BodyOfEvent(run.World, event) != nil)
	}

	place := []EventColumn{ProperTimeColumn, XColumn, YColumn, ZColumn}
	light := []EventColumn{WavelengthColumn}
	if longest > 0 {
		light = append(light, FrequencyColumn)
		lowest = measure.Frequency(longest, run.Level.C)
	}
	layout := eventLayout{
		columns:    []EventColumn{TimeColumn, TypeColumn, ObjectColumn},
		time:       quantity.TimeUnit(latest),
		wavelength: quantity.WavelengthUnit(longest),
		frequency:  quantity.FrequencyUnit(lowest),
	}
	if !hasLightEnergy && !hasBodies {
		layout.columns = slices.Concat(layout.columns, place, light, []EventColumn{OtherColumn})
		return layout
	}

	layout.columns = append(layout.columns, OtherColumn)
	if hasLightEnergy {
		layout.columns = slices.Concat(layout.columns, []EventColumn{LightColumn}, light)
	}
	if hasBodies {
		layout.columns = append(layout.columns, EnergyColumn, KineticColumn, MomentumColumn, MassColumn)
	}
	layout.columns = append(layout.columns, place...)
	if !hasLightEnergy && longest > 0 {
		layout.columns = append(layout.columns, light...)
	}
	return layout
}

// Columns lists those that the rows have, from left to right.
func (e *EventList) Columns() []EventColumn { return e.layout.columns }

// Title heads one of the Columns.
func (e *EventList) Title(column EventColumn) string {
	switch column {
	case TimeColumn:
		return wording.Heading("t", e.layout.time.Symbol)
	case ProperTimeColumn:
		return wording.Heading("τ", e.layout.time.Symbol)
	case WavelengthColumn:
		return wording.Heading("λ", e.layout.wavelength.Symbol)
	case FrequencyColumn:
		return wording.Heading("f", e.layout.frequency.Symbol)
	case LightColumn:
		return wording.Heading("light", string(e.shown.unit))
	}
	if name, isOfBody := bodyColumns[column]; isOfBody {
		return wording.Heading(readout.Symbols[name], e.shown.run.UnitOf(name, e.shown.unit).Symbol)
	}
	return eventColumnTitles[column]
}

// Cell is the text in one row and one of the Columns.
func (e *EventList) Cell(row int, column EventColumn) string {
	w, event := e.shown.run.World, e.rows[row].Event
	inFrame := measure.Describe(w, event, e.shown.frame)
	scaleMetres := math.Abs(event.At.T) + event.At.S.Len()
	formatTime := func(seconds float64) string {
		return formatNumber(seconds/e.layout.time.Size, w.Seconds(scaleMetres)/e.layout.time.Size)
	}

	switch column {
	case TimeColumn:
		return formatTime(inFrame.T)
	case TypeColumn:
		return string(inFrame.Type)
	case ObjectColumn:
		return w.ShownName(inFrame.Object)
	case ProperTimeColumn:
		return formatTime(inFrame.ProperTime)
	case XColumn, YColumn, ZColumn:
		return formatNumber(inFrame.Position[column-XColumn], scaleMetres)
	case WavelengthColumn:
		return blankIfZero(inFrame.Wavelength, e.layout.wavelength)
	case FrequencyColumn:
		return blankIfZero(inFrame.Frequency, e.layout.frequency)
	case LightColumn:
		return blankIfZero(inFrame.Energy, e.shown.run.UnitOf("energy", e.shown.unit))
	case OtherColumn:
		return w.ShownName(inFrame.Other)
	}
	return e.shown.bodyCell(event, bodyColumns[column])
}

func (q eventQuery) bodyCell(event *sim.Event, name string) string {
	system, exists := measure.SystemOfEvent(q.run.World, event)
	if !exists {
		return ""
	}
	g := readout.Gauge{Run: q.run, Frame: labrun.Frame{Velocity: q.frame}, Unit: q.unit}
	return quantity.Short(g.Read(system, name).Value, readout.Digits)
}

func blankIfZero(value float64, unit quantity.Unit) string {
	if value == 0 {
		return ""
	}
	return quantity.Short(value/unit.Size, readout.Digits)
}
