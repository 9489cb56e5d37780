package sim

import (
	"strconv"
	"strings"
)

// What begins during a run is offspring: a sent body, a product, a pulse or a spark. Its id is its parent's with a
// number, as in gun/2, and the products of that are gun/2/1 and so on. No placed body's id has the separator.
const offspringSeparator = "/"

// OffspringID is the id of a parent's offspring with a number, from 1.
func OffspringID(parentID string, number int) string {
	return parentID + offspringSeparator + strconv.Itoa(number)
}

// PlacedID is the id of the placed body from which a body descends, or the body's own if it is placed.
func PlacedID(id string) string {
	placedID, _, _ := strings.Cut(id, offspringSeparator)
	return placedID
}

// SplitID gives the PlacedID, and the number of each generation after that. The numbers are nil unless the id is one
// that OffspringID could have made.
func SplitID(id string) (placedID string, numbers []int) {
	parts := strings.Split(id, offspringSeparator)
	for _, part := range parts[1:] {
		number, err := strconv.Atoi(part)
		if err != nil || number < 1 {
			return parts[0], nil
		}
		numbers = append(numbers, number)
	}
	return parts[0], numbers
}
