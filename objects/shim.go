package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
)

//go:fix inline
type Assignments = field.Assignments

//go:fix inline
type Choice = field.Choice

//go:fix inline
type Colour = field.Colour

//go:fix inline
type Field = field.Field

//go:fix inline
type Flag = field.Flag

//go:fix inline
type Group = field.Group

//go:fix inline
type List = field.List

//go:fix inline
type Names = field.Names

//go:fix inline
type Number = field.Number

//go:fix inline
type Numbers = field.Numbers

//go:fix inline
type Optional = field.Optional

//go:fix inline
type Range = field.Range

//go:fix inline
type Run = field.Recording

//go:fix inline
type Scalar = field.Scalar

//go:fix inline
type Sequence = field.Sequence

//go:fix inline
type Settings = field.Settings

//go:fix inline
type Text = field.Text

//go:fix inline
type Vector = field.Vector

//go:fix inline
type Dimension = quantity.Dimension

//go:fix inline
type Scope = quantity.Scope

//go:fix inline
type Lesson = lesson.Lesson

//go:fix inline
type Bookmark = lesson.Bookmark

//go:fix inline
type Part = lesson.Part

//go:fix inline
type Mistake = lesson.Mistake

//go:fix inline
type Option = lesson.Option

//go:fix inline
type Question = lesson.Question

//go:fix inline
type Runs = lesson.Runs

//go:fix inline
const ImageFile = field.ImageFile

//go:fix inline
const ModelFile = field.ModelFile

//go:fix inline
const MaxText = field.MaxText

//go:fix inline
const Name = field.OwnID

//go:fix inline
const Prose = field.Prose

//go:fix inline
const Words = field.Words

//go:fix inline
const Reference = field.Reference

//go:fix inline
const Size = field.Size

//go:fix inline
const Direction = field.Direction

//go:fix inline
const AnyVector = field.AnyVector

//go:fix inline
const Smallest = field.Smallest

//go:fix inline
const Largest = quantity.Largest

//go:fix inline
const Explain = lesson.Explain

//go:fix inline
const Predict = lesson.Predict

//go:fix inline
const Measure = lesson.Measure

var RepeatIndexes = field.RepeatIndexes

var Angle = quantity.Angle

var Length = quantity.Length

var Pure = quantity.Pure

var Speed = quantity.Speed

var Time = quantity.Time

var Acceleration = quantity.Acceleration

var TurnRate = quantity.TurnRate

var Wavelength = quantity.Wavelength

var Temperature = quantity.Temperature

var Mass = quantity.Mass

var LightSpeed = quantity.LightSpeed

var Stages = lesson.Stages

var Views = lesson.Views

//go:fix inline
func DimensionOf(v field.Value) *quantity.Dimension {
	return field.DimensionOf(v)
}

//go:fix inline
func Find(fields []field.Field, key string) *field.Field {
	return field.Find(fields, key)
}

//go:fix inline
func Inside(v field.Value) []field.Field {
	return field.Inside(v)
}

//go:fix inline
func Keys(fields []field.Field) []string {
	return field.Keys(fields)
}

//go:fix inline
func ListOf[T any](items *[]T, initial T, fields func(*T) []field.Field) field.List {
	return field.ListOf(items, initial, fields)
}

//go:fix inline
func NewScope(c float64) *quantity.Scope {
	return quantity.NewScope(c)
}

//go:fix inline
func RenameIn(formula, id, to string) string {
	return quantity.RenameIn(formula, id, to)
}

//go:fix inline
func Tidy(x float64) string {
	return quantity.Tidy(x)
}

//go:fix inline
func Suggest(word string, choices []string) string {
	return spelling.Suggest(word, choices)
}

//go:fix inline
type Timepiece = Clock
