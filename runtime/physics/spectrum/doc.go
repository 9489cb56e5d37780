// Package spectrum holds spectra, their Doppler shift, the colour that an eye sees in them, and tone mapping.
//
// Start with Spectrum, which is a paint (paint.go), a black body (blackbody.go) or a line. Spectrum.Shifted is its
// colour at a Doppler factor, by integration against the CIE observer (observer.go). table.go and lit.go hold the same
// results in tables, for the renderers. display.go takes a colour to the screen and back.
//
// Wavelengths are in nm, and colours in linear sRGB. docs/physics.md says what each kind of spectrum stands for.
package spectrum
