package objects

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"slowlight/objects/spelling"
	"slowlight/runtime/physics/spacetime"
)

// A Fault is something wrong with a level, at a place that the file reader can turn into a line.
type Fault struct {
	Entry   int   // of the file's objects, or PlayerEntry or LevelEntry
	Keys    []any // from there to the value: keys and indexes
	Message string
	// IsWarning marks what is allowed, but may not be what the author meant. It stops nothing.
	IsWarning bool
}

// These stand for an entry where something is not among the file's objects.
const (
	PlayerEntry = -1
	LevelEntry  = -2
)

// MaxFaults is the most that one check reports.
const MaxFaults = 200

// newFault starts the message with the last of the keys, unless that is an index.
func newFault(entry int, keys []any, message string) Fault {
	if key, ok := keys[len(keys)-1].(string); ok {
		message = key + ": " + message
	}
	return Fault{Entry: entry, Keys: keys, Message: message}
}

// A checker goes through a level's objects, and gathers their faults.
type checker struct {
	level *Level
	// source is what gives the level its gravity, and hole is its spacetime. Both may be nil.
	source gravitySource
	hole   *spacetime.Hole
	// allIDs lists the ids in order, for suggestions.
	allIDs func() []string
	// unread is the ids of objects that are in the file, but could not be read.
	unread map[string]bool
	counts map[string]int
	faults []Fault

	// object is the one that is being checked, and faultsBefore is how many there were when its turn came.
	object       *Placed
	faultsBefore int
}

// Check finds what is wrong between a level's fields and objects. The ids in unread belong to objects that could
// not be read; nothing is said about those. It keeps the level's IDs, and so must be called before that is shared.
func (l *Level) Check(unread map[string]bool) []Fault {
	c := &checker{level: l, source: l.gravitySource(), hole: l.Gravity(), unread: unread, counts: map[string]int{}}
	c.allIDs = sync.OnceValue(l.listIDs)
	l.ids = l.IDs()
	c.checkIDs()

	var charges chargeCensus
	c.checkObject(&l.Player)
	for _, o := range l.Objects {
		c.checkObject(o)
		charges.count(o)
	}
	charges.sort()
	c.checkWireLoops()
	c.checkCharges(&charges)
	return c.faults
}

func (l *Level) listIDs() []string {
	ids := []string{PlayerID}
	for _, o := range l.Objects {
		ids = append(ids, o.Base().ID)
	}
	return ids
}

// checkIDs reports an id that is used twice.
func (c *checker) checkIDs() {
	if o := c.level.ids.Object(PlayerID); o != nil {
		c.object = o.Base()
		c.faultAt("id", "%q is the player's own id: choose another", PlayerID)
	}
	for _, place := range c.level.ids.repeats {
		c.object = c.level.Objects[place].Base()
		c.faultAt("id", "%q is already the id of an object above: give each its own", c.object.ID)
	}
}

// withID is the player or the object that has an id, or nil.
func (c *checker) withID(id string) Object {
	if id == PlayerID {
		return &c.level.Player
	}
	return c.level.ids.Object(id)
}

func (c *checker) checkObject(o Object) {
	if len(c.faults) >= MaxFaults {
		return
	}
	c.object = o.Base()
	c.faultsBefore = len(c.faults)

	o.check(c)
	c.checkCarriers()
	c.checkGravity(o)
}

// fault reports something wrong with the object, at the value to which the keys and indexes lead. The message should
// say what is wrong and, after a colon, how to put it right.
func (c *checker) fault(keys []any, format string, args ...any) {
	if len(c.faults) < MaxFaults {
		c.faults = append(c.faults, newFault(c.object.Entry, keys, fmt.Sprintf(format, args...)))
	}
}

// faultAt is fault for one of the object's own fields.
func (c *checker) faultAt(key, format string, args ...any) { c.fault([]any{key}, format, args...) }

// objectIsFaultless tells whether nothing has yet been found wrong with the object.
func (c *checker) objectIsFaultless() bool { return len(c.faults) == c.faultsBefore }

// isFirstTooMany counts the object as one more of something, and tells whether it is the first beyond a limit.
func (c *checker) isFirstTooMany(what string, limit int) bool {
	c.counts[what]++
	return c.counts[what] == limit+1
}

// find is the object whose id is in the field key. It is nil if the field is empty, or with a fault if that is no
// object with a place.
func (c *checker) find(key, id string) Object {
	o := c.withID(id)
	if o == nil && id != "" && !c.unread[id] {
		c.faultAt(key, "no object has the id %q; %s", id, spelling.Suggest(id, c.allIDs()))
	}
	if IsLink(o) {
		c.faultAt(key, "%q is a %s, which has no place of its own: name one of its ends", id, o.Kind().Name)
		return nil
	}
	return o
}

// checkNamesAnother is find for a field that cannot name the object itself, and says so by the message if it does.
func (c *checker) checkNamesAnother(key, id, message string) {
	if o := c.find(key, id); o != nil && o.Base() == c.object {
		c.faultAt(key, "%s", message)
	}
}

const (
	// MaxCarriers is how many carriers may ride one on another.
	MaxCarriers = 8
	// MaxRidersOnCurve is how many riders may stand one on another on what orbits, accelerates or goes round with a
	// spin. Each costs ten times the last.
	MaxRidersOnCurve = 3
)

// checkCarriers goes down the chain of what the object rides on, and reports the first thing wrong with it.
func (c *checker) checkCarriers() {
	rider := c.object
	if rider.On == "" {
		return
	}
	chain := []string{rider.ID}
	for o := c.find("on", rider.On); o != nil; o = c.withID(o.Base().On) {
		carrier := o.Base()
		chain = append(chain, carrier.ID)
		if err := c.checkCarrier(carrier, chain); err != nil {
			c.faultAt("on", "%v", err)
			return
		}
	}
}

// goesRound tells whether an object is to go round with its own carrier's spin.
func (c *checker) goesRound(rider *Placed) bool {
	carrier := c.withID(rider.On)
	return carrier != nil && rider.followsSpinOf(carrier.Base())
}

// checkCarrier takes the ids from the object down to the carrier, both included.
func (c *checker) checkCarrier(carrier *Placed, chain []string) error {
	depth := len(chain) - 1
	switch {
	case carrier == c.object:
		return fmt.Errorf("it would ride on itself (%s): take one of them off", strings.Join(chain, " on "))
	case depth > MaxCarriers:
		return fmt.Errorf("at most %d carriers may ride one on another", MaxCarriers)
	case depth > MaxRidersOnCurve && (carrier.isCurved() || c.goesRound(carrier)):
		return fmt.Errorf("%q orbits, accelerates or goes round with a spin, and so at most %d riders may stand "+
			"on it one on another: let this one ride nearer to it", carrier.ID, MaxRidersOnCurve)
	}

	// Merely to set a rider's alarms, its clock is followed through every round, and so this cannot wait for the run.
	level := c.level
	return cmp.Or(c.object.CheckRounds(level.Duration, level.C), carrier.CheckRounds(level.Duration, level.C))
}

// carriersOf lists what an object rides on, directly or not.
func (c *checker) carriersOf(p *Placed) (carriers []*Placed) {
	for o := c.withID(p.On); o != nil && len(carriers) <= MaxCarriers; o = c.withID(o.Base().On) {
		carriers = append(carriers, o.Base())
	}
	return carriers
}
