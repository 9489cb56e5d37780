package objects

import (
	"math"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

type Vec3 = spacetime.Vec3

const World, Rest, Clock, degree = field.WorldFrame, field.RestFrame, field.OwnClock, quantity.Degree

var inf = math.Inf(1)
var anything, positive, notNegative, lasting, share, belowC = field.AnyNumber, field.Positive, field.NotNegative, field.SpanOrForever, field.Fraction, field.SlowerThanLight

func section(name string, fields ...Field) []Field { return field.InSection(name, fields) }

// Marked tells whether students' work in the level is marked, and so whether it is locked.
func (l *Level) Marked() bool { return l.Questions != nil || l.Goal() >= 0 }
