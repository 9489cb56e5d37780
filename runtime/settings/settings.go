// Package settings holds the user's own choices, which no level can change, and says where their own files go.
//
// Start with User, which is all that is remembered from one start of the program to the next. It is kept in a Store:
// on the desktop that is the program's folder in the user's configuration folder.
package settings

import (
	"encoding/json"
	"path/filepath"
	"slices"
)

// Version is the program's version.
const Version = "2.0.0"

const (
	// settingsName is the name of the User in a Store.
	settingsName = "settings.json"
	// maxRecent keeps the menu of recent files short.
	maxRecent = 8
	// usualVolume is that of a user who has not chosen one.
	usualVolume = 60
)

// User is everything that is remembered from one start to the next. The zero User is kept in the UserFolder.
type User struct {
	Theme     string             `json:"theme"` // light, dark, or "" for the system's
	LargeText bool               `json:"large_text"`
	Layout    map[string]float64 `json:"layout"` // sizes of the window and its panels
	Recent    []string           `json:"recent"` // level files, the latest first
	// SiteAddress is that of the site for which the editor makes links.
	SiteAddress string `json:"site_address"`

	Name      string            `json:"name"`       // of the student who last signed in
	StudentID string            `json:"student_id"` // and their id
	HandIns   map[string]string `json:"hand_ins"`   // the hand-in's file for each level and student
	Course    string            `json:"course"`     // the course file that the menu shows
	Comfort   Comfort           `json:"comfort"`

	store Store
}

// Comfort is how the user likes to play.
type Comfort struct {
	ExtraFov    float64           `json:"widen"`       // degrees added to each level's field of view
	MouseSpeed  float64           `json:"mouse_speed"` // in doublings of the usual speed
	InvertY     bool              `json:"invert_y"`
	SnapTurns   bool              `json:"snap_turns"` // turns in steps
	Vignette    bool              `json:"vignette"`   // darkens the edges at speed
	Flashes     bool              `json:"flashes"`    // shows fast flashing as it is
	FalseColour bool              `json:"map"`        // starts in false colours
	Hatch       bool              `json:"hatch"`      // hatches what is shifted out of sight
	FullScreen  bool              `json:"full_screen"`
	Volume      float64           `json:"volume"` // from 0, which is silent, to 100
	Keys        map[string]string `json:"keys"`   // the keys that the user has rebound, by action ID
}

// Load reads the settings from the UserFolder.
func Load() *User { return LoadFrom(UserFolder{}) }

// LoadFrom reads the settings from a store, to which Change then saves them. It gives the defaults for whatever cannot
// be read, since nobody's work depends on these. No map of the result is nil.
func LoadFrom(store Store) *User {
	user := &User{store: store, Comfort: Comfort{Volume: usualVolume}}
	if data, err := store.Read(settingsName); err == nil {
		_ = json.Unmarshal(data, user) // a field of the wrong type keeps its default
	}

	if user.Layout == nil {
		user.Layout = map[string]float64{}
	}
	if user.HandIns == nil {
		user.HandIns = map[string]string{}
	}
	if user.Comfort.Keys == nil {
		user.Comfort.Keys = map[string]string{}
	}
	return user
}

// Store is where these settings are kept, and with them the user's other data.
func (u *User) Store() Store {
	if u.store == nil {
		return UserFolder{}
	}
	return u.store
}

// Change makes a change both to u and to the saved settings. It reads those again first, so as to keep what another
// window has saved meanwhile.
func (u *User) Change(change func(*User)) error {
	saved := LoadFrom(u.Store())
	change(u)
	change(saved)

	data, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	return u.Store().Write(settingsName, data)
}

// AddRecent puts a file first among the recent ones.
func (u *User) AddRecent(path string) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return
	}
	others := slices.DeleteFunc(u.Recent, func(other string) bool { return other == absolute })
	recent := slices.Insert(others, 0, absolute)
	u.Recent = recent[:min(len(recent), maxRecent)]
}
