package quantity

import (
	"maps"
	"math"
	"slices"
)

// What a formula may call. Angles are in degrees.
var (
	unaryFunctions = map[string]func(x float64) float64{
		"sqrt":  math.Sqrt,
		"abs":   math.Abs,
		"exp":   math.Exp,
		"ln":    math.Log,
		"log":   math.Log,
		"log10": math.Log10,
		"floor": math.Floor,
		"ceil":  math.Ceil,
		"round": math.Round,
		"sinh":  math.Sinh,
		"cosh":  math.Cosh,
		"tanh":  math.Tanh,
		"asinh": math.Asinh,
		"acosh": math.Acosh,
		"atanh": math.Atanh,
		"sin":   sinDegrees,
		"cos":   cosDegrees,
		"tan":   func(x float64) float64 { return sinDegrees(x) / cosDegrees(x) },
		"asin":  func(x float64) float64 { return math.Asin(x) / Degree },
		"acos":  func(x float64) float64 { return math.Acos(x) / Degree },
		"atan":  func(x float64) float64 { return math.Atan(x) / Degree },
		"gamma": func(beta float64) float64 { return 1 / math.Sqrt((1-beta)*(1+beta)) },
	}

	binaryFunctions = map[string]func(a, b float64) float64{
		"min":   math.Min,
		"max":   math.Max,
		"pow":   math.Pow,
		"hypot": math.Hypot,
		"atan2": func(y, x float64) float64 { return math.Atan2(y, x) / Degree },
	}

	operators = map[string]func(a, b float64) float64{
		"+":  func(a, b float64) float64 { return a + b },
		"-":  func(a, b float64) float64 { return a - b },
		"*":  func(a, b float64) float64 { return a * b },
		"/":  func(a, b float64) float64 { return a / b },
		"^":  math.Pow,
		"**": math.Pow,
		"%":  math.Mod,
	}
)

// Functions lists what a formula may call.
func Functions() []string {
	return slices.Concat(slices.Sorted(maps.Keys(unaryFunctions)), slices.Sorted(maps.Keys(binaryFunctions)))
}

// sinDegrees is exact at multiples of 90°, so that a ring's members lie exactly on its axes.
func sinDegrees(angle float64) float64 {
	angle = math.Mod(angle, 360)
	if math.Mod(angle, 180) == 0 {
		return 0
	}
	return math.Sin(angle * Degree)
}

func cosDegrees(angle float64) float64 { return sinDegrees(angle + 90) }
