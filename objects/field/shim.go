package field

// starters fills List.Starters, and goes with it.
func starters(presets []Preset) (pairs [][2]string) {
	for _, preset := range presets {
		pairs = append(pairs, [2]string{preset.Name, preset.YAML})
	}
	return pairs
}
