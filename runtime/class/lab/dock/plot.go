package dock

import (
	"bytes"
	"context"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
)

// A Plot shows a quantity of some bodies against time, or against a parameter.
type Plot struct {
	// Changed tells the plot's own panel to show its choices again. Painted is given each new picture.
	Changed func()
	Painted func(*image.RGBA)
	// Drawn, if set, is given geometry in place of each picture.
	Drawn func(*diagram.Figure)

	dock              *Dock
	measurer, painter *worker.Worker
	canvas            Canvas

	quantities []plotQuantity // on offer
	quantity   plotQuantity
	axes       []caption.Choice // on offer
	axis       caption.Choice   // timeAxis, or one whose ID is a parameter's name

	asked  plotQuery // what result answers, or is about to
	result plotResult
}

// A plotQuantity is what runs up a plot: one of a body's, one of its first event of some type, or one of the sum.
type plotQuantity struct {
	eventType sim.EventType // "" for the body's own
	name      string        // as measure.Column has it
	sumLabel  string        // "" unless it is of the sum
}

var defaultQuantity = plotQuantity{name: "proper_time"}

// mostPlotted is as many lines as can be told apart.
const mostPlotted = 5

// column is the part of a measure.Column that follows the body's id.
func (q plotQuantity) column() string {
	if q.eventType == "" {
		return q.name
	}
	return string(q.eventType) + ":" + q.name
}

func (q plotQuantity) choice() caption.Choice {
	if q.sumLabel != "" {
		return caption.Choice{ID: measure.TotalsName + ":" + q.name, Label: q.sumLabel}
	}
	return caption.Choice{ID: q.column(), Label: strings.ReplaceAll(q.column(), "_", " ")}
}

// isOfParticles tells whether a run's particles are plotted, and not the selected bodies.
func (q plotQuantity) isOfParticles(run *labrun.Run) bool {
	return run.HasFourMomenta() && q.eventType == "" && slices.Contains(particleQuantities, q.name)
}

// timeAxis has the one ID that no parameter can have.
var timeAxis = caption.Choice{ID: "", Label: "time"}

func newPlot(dock *Dock, workers *worker.Pool) *Plot {
	return &Plot{
		Changed:    doNothing,
		Painted:    func(*image.RGBA) {},
		dock:       dock,
		measurer:   workers.NewWorker(),
		painter:    workers.NewWorker(),
		quantities: []plotQuantity{defaultQuantity},
		quantity:   defaultQuantity,
		axes:       []caption.Choice{timeAxis},
		axis:       timeAxis,
	}
}

// Quantities lists what can run up the plot, and gives the one that does.
func (p *Plot) Quantities() (offered []caption.Choice, chosen caption.Choice) {
	for _, q := range p.quantities {
		offered = append(offered, q.choice())
	}
	return offered, p.quantity.choice()
}

// ChooseQuantity takes the ID of one of the Quantities.
func (p *Plot) ChooseQuantity(id string) {
	if i := slices.IndexFunc(p.quantities, func(q plotQuantity) bool { return q.choice().ID == id }); i >= 0 {
		p.quantity = p.quantities[i]
		p.dock.sync()
	}
}

// Axes lists what can run across the plot, and gives the one that does.
func (p *Plot) Axes() (offered []caption.Choice, chosen caption.Choice) { return p.axes, p.axis }

// ChooseAxis takes the ID of one of the Axes.
func (p *Plot) ChooseAxis(id string) {
	if i := slices.IndexFunc(p.axes, func(c caption.Choice) bool { return c.ID == id }); i >= 0 {
		p.axis = p.axes[i]
		p.dock.sync()
	}
}

// SetCanvas says where the plot is shown.
func (p *Plot) SetCanvas(canvas Canvas) {
	p.canvas = canvas
	p.paint()
}

// sweptParam is the parameter that runs across the plot, or nil if time does.
func (p *Plot) sweptParam() *objects.Param {
	if p.axis == timeAxis {
		return nil
	}
	return p.dock.Run().Level.Param(p.axis.ID)
}

// bodies lists those to plot: one that was sent and is pointed at, or else the selected ones, or else the clocks, or
// else the player.
func (p *Plot) bodies() []sim.Ref {
	run, pointed := p.dock.subject.Run, p.dock.subject.Pointed
	if pointed != sim.Nobody && run.Body(pointed).Sender != sim.Nobody {
		return []sim.Ref{pointed}
	}
	if selected := p.dock.subject.Selected; len(selected) > 0 {
		return firstFew(selected, mostPlotted)
	}
	var clocks []sim.Ref
	for body := sim.Ref(0); int(body) < run.PlacedCount() && len(clocks) < mostPlotted; body++ {
		if run.Body(body).Dial == sim.ClockDial {
			clocks = append(clocks, body)
		}
	}
	if len(clocks) == 0 {
		return []sim.Ref{objects.PlayerRef}
	}
	return clocks
}

// offerAxes offers time, and each parameter that has a slider.
func (p *Plot) offerAxes() {
	p.axes = []caption.Choice{timeAxis}
	for _, param := range p.dock.Run().Level.Params {
		if param.Bounded() && p.dock.host.MaySet(&param) {
			p.axes = append(p.axes, caption.Choice{ID: param.Name, Label: param.Name})
		}
	}
	if !slices.Contains(p.axes, p.axis) {
		p.axis = timeAxis
	}
}

// offerQuantities offers a body's own quantities, those of particles and their sum and, against a parameter,
// those of the body's events.
func (p *Plot) offerQuantities(body sim.Ref) {
	p.quantities = nil
	for _, name := range slices.Sorted(maps.Keys(measure.Quantities)) {
		q := plotQuantity{name: name}
		if q.isOfParticles(p.dock.subject.Run) || measure.Applies(name, p.dock.Run().Body(body)) {
			p.quantities = append(p.quantities, q)
		}
	}
	if p.dock.Run().HasFourMomenta() {
		p.quantities = append(p.quantities, sumQuantities...)
	}
	if p.axis != timeAxis {
		p.quantities = append(p.quantities, eventQuantities(p.dock.subject.Run, body)...)
	}
	if !slices.Contains(p.quantities, p.quantity) {
		p.quantity = defaultQuantity
	}
}

// eventQuantities lists those of each type of event that a body has.
func eventQuantities(run *labrun.Run, body sim.Ref) []plotQuantity {
	// The list is made again at each change of time, so only the start of a long run is searched.
	const mostSearched = 10_000

	var quantities []plotQuantity
	for i := range firstFew(run.Events, mostSearched) {
		event := &run.Events[i]
		count := plotQuantity{eventType: event.Type, name: "count"}
		if event.Object != body || slices.Contains(quantities, count) {
			continue
		}
		quantities = append(quantities,
			count,
			plotQuantity{eventType: event.Type, name: "t"},
			plotQuantity{eventType: event.Type, name: "proper_time"})
		if event.Wavelength > 0 {
			quantities = append(quantities, plotQuantity{eventType: event.Type, name: "wavelength"})
			quantities = append(quantities, plotQuantity{eventType: event.Type, name: "frequency"})
		}
		if event.Energy > 0 {
			quantities = append(quantities, plotQuantity{eventType: event.Type, name: "energy"})
		}
		if _, hasBody := measure.SystemOfEvent(run.World, event); hasBody {
			for _, name := range []string{"total_energy", "kinetic_energy", "momentum"} {
				quantities = append(quantities, plotQuantity{eventType: event.Type, name: name})
			}
		}
	}
	return quantities
}

// sync measures again if the plot would differ, and otherwise only moves its cursor.
func (p *Plot) sync() {
	bodies := p.bodies()
	p.offerAxes()
	p.offerQuantities(bodies[0])
	p.Changed()
	p.paint()

	query := p.query(bodies)
	if query.equal(p.asked) {
		return
	}
	p.asked = query

	if param := p.sweptParam(); param != nil {
		p.measureSweep(query, param)
	} else {
		p.measureHistories(query)
	}
}

// A plotQuery holds all on which a plot's lines depend.
type plotQuery struct {
	// The lines are of the sum if the quantity is, or else of the particles if there are any, or else of the bodies.
	sum       []string
	particles []string
	bodies    []sim.Ref

	unit     quantity.EnergyUnit
	quantity plotQuantity
	history  historyKey // against time
	sweep    sweepKey   // against a parameter
	text     []byte     // the level's, against a parameter
}

func (q plotQuery) equal(other plotQuery) bool {
	return slices.Equal(q.bodies, other.bodies) && q.quantity == other.quantity && q.unit == other.unit &&
		slices.Equal(q.sum, other.sum) && slices.Equal(q.particles, other.particles) &&
		q.history == other.history && q.sweep == other.sweep && bytes.Equal(q.text, other.text)
}

func (p *Plot) query(bodies []sim.Ref) plotQuery {
	dock := p.dock
	query := plotQuery{quantity: p.quantity, unit: dock.subject.Unit, sum: dock.restingSum(dock.subject.Run)}
	switch {
	case p.quantity.sumLabel != "":
		query.sum = dock.subject.sum
	case p.quantity.isOfParticles(dock.subject.Run):
		for _, particle := range p.particles() {
			query.particles = append(query.particles, particle.ID)
		}
	default:
		query.bodies = bodies
	}

	param := p.sweptParam()
	if param == nil {
		query.history = historyKey{runSerial: dock.Run().Serial, frame: dock.frame().Velocity}
		return query
	}

	otherSettings := maps.Clone(dock.Run().Plan.Settings)
	delete(otherSettings, param.Name) // its own slider only moves the cursor
	query.sweep = sweepKey{
		param:         param.Name,
		otherSettings: otherSettings.String(),
		frameID:       dock.frameID,
		boost:         dock.boost,
	}
	query.text = dock.Run().Plan.Source.Bytes()
	return query
}

func (p *Plot) show(result plotResult) {
	p.result = result
	p.paint()
}

// Cursor is where now is on the plot: the parameter's value, or the frame's time at the first that is plotted.
func (p *Plot) Cursor() float64 {
	if param := p.sweptParam(); param != nil {
		return param.Value
	}
	dock := p.dock
	if p.quantity.sumLabel != "" {
		return dock.subject.Seconds
	}
	eventWorld := dock.Run().Body(p.bodies()[0]).Path.At(dock.subject.now()).Event
	if p.quantity.isOfParticles(dock.subject.Run) {
		eventWorld = p.particles()[0].EventAt(dock.subject.now())
	}
	return dock.Run().Seconds(dock.frame().Velocity.RestFromWorld(eventWorld).T)
}

func (p *Plot) paint() {
	if p.dock.subject.Run == nil || p.canvas.Scale == 0 {
		return
	}
	plot, canvas := p.result.plot, p.canvas
	plot.Cursor = p.Cursor()

	drawn := p.Drawn
	p.painter.Do(func(context.Context) func() {
		figure := plot.Figure(canvas.Size, canvas.Dark)
		if drawn != nil {
			return func() { drawn(figure) }
		}
		picture := figure.Image(canvas.Scale)
		return func() { p.Painted(picture) }
	})
}

// Shown has the lines that were last measured.
func (p *Plot) Shown() diagram.Plot { return p.result.plot }

// Table has the numbers that are plotted. It never changes.
func (p *Plot) Table() measure.Table { return p.result.table }

// Printed returns a function that draws the plot as it is now, with no cursor, for saving. That may be called on any
// goroutine.
func (p *Plot) Printed(paper Paper) func() *diagram.Figure {
	plot := p.Shown()
	plot.Cursor = math.NaN()
	size := paper.sizeFor(diagram.Point{X: 3, Y: 2})
	return func() *diagram.Figure { return plot.Figure(size, false) }
}
