// Package surface says what light leaves each point of a shape, and the sky behind them all.
//
// A Material is a spectrum, perhaps with a Decor over it (material.go). To colour a point of a solid, SpotAt finds its
// place on a flat map of its face (spot.go). The Decor then says how much of it is ink (pattern.go), and what colour a
// picture has there (picture.go). The shaders do the same, with the constants that are exported here.
package surface
