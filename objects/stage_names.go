package objects

import (
	"cmp"
	"strconv"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/pattern"
	"slowlight/runtime/physics/sim"
)

// This file says what bodies are called where people read of them.

func givenNameField(name *string) field.Field {
	return field.Field{
		Key:   "name",
		Label: "Shown as",
		Value: field.Text{To: name},
		Doc:   "What students see it called, such as muon. Answers and commands still use its id.",
	}
}

// GivenName is the name that the level gives to a product, a sent body or a pulse, such as muon for pion/1, or else "".
// From the second that is sent on, it ends in the number of that.
func (st *Stage) GivenName(id string) string {
	placedID, numbers := sim.SplitID(id)
	origin := st.Object(st.Ref(placedID))
	if numbers == nil || origin == nil {
		return ""
	}

	switch origin := origin.(type) {
	case *Sender:
		if len(numbers) > 1 {
			return withSerial(productName(origin.BodyParticle.decayBreakup(), numbers[1:]), numbers[0])
		}
		return withSerial(origin.BodyName, numbers[0])
	case *Emitter:
		if origin.Decay == nil && origin.Reaction == nil { // or else the id may be a product's
			return withSerial(origin.PulseName, numbers[0])
		}
	}
	return productName(origin.Base().soleBreakup(), numbers)
}

func withSerial(name string, serial int) string {
	if name == "" || serial == 1 {
		return name
	}
	return name + " " + strconv.Itoa(serial)
}

// decayBreakup is nil for what does not decay.
func (p *Particle) decayBreakup() *Breakup {
	if p.Decay == nil {
		return nil
	}
	return &p.Decay.Breakup
}

// soleBreakup is nil for what can both decay and react, since an id does not tell which of the two made a product.
func (p *Placed) soleBreakup() *Breakup {
	switch {
	case p.Reaction == nil:
		return p.decayBreakup()
	case p.Decay == nil:
		return p.Reaction
	}
	return nil
}

// productName follows the numbers of a product's id down a chain of decays.
func productName(breakup *Breakup, numbers []int) (name string) {
	for _, number := range numbers {
		if breakup == nil || number > len(breakup.Into) {
			return ""
		}
		product := &breakup.Into[number-1]
		name, breakup = product.Name, product.decayBreakup()
	}
	return name
}

// memberPattern matches the id of a member of a repeat. One such as "mark 1.5" has a decimal point, and is none.
var memberPattern = pattern.Lazy(`^(.*[^\d.])\.(\d+(?:\.\d+)*)$`)

// ShownName is what tables and diagrams call the body with an id.
func (st *Stage) ShownName(id string) string { return cmp.Or(st.GivenName(id), IDInWords(id)) }

// IDInWords puts into words the numbers that the program has added to an id. The member "post.3" of a repeat is
// "post 3", and "gun/2", which the gun sent, is "no. 2 from gun". The numbers stay as they are, so that a reader can
// still find the id in a saved table.
func IDInWords(id string) string {
	if placedID, numbers := sim.SplitID(id); numbers != nil {
		words := make([]string, len(numbers))
		for i, number := range numbers {
			words[i] = strconv.Itoa(number)
		}
		return "no. " + strings.Join(words, "-") + " from " + IDInWords(placedID)
	}
	if match := memberPattern().FindStringSubmatch(id); match != nil {
		return match[1] + " " + strings.ReplaceAll(match[2], ".", "-")
	}
	return id
}
