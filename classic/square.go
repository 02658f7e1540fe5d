package classic

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	alphabet = "abcdefghijklmnopqrstuvwxyz"
	// maxFileLetters names every file of the widest board, and fits an int32.
	maxFileLetters = 6
)

// Square is a place on a board. The zero Square is a1, at the lower left.
type Square struct{ X, Y int }

// ParseSquare reads a square as "a1", "A1" or, counting from zero, "0,0".
// After file z come aa, ab and so on.
func ParseSquare(text string) (Square, error) {
	parse := parseAlgebraic
	if strings.Contains(text, ",") {
		parse = parseCoordinates
	}
	s, ok := parse(strings.ToLower(strings.TrimSpace(text)))
	if !ok {
		return Square{}, fmt.Errorf("%q is not a square: write a file and a rank, such as a1, or x,y from zero, such as 0,0", text)
	}
	return s, nil
}

func parseAlgebraic(text string) (Square, bool) {
	digits := strings.TrimLeft(text, alphabet)
	letters := text[:len(text)-len(digits)]
	rank, ok := parseNumber(digits)
	if !ok || rank < 1 || letters == "" || len(letters) > maxFileLetters || strings.ContainsAny(digits, " +") {
		return Square{}, false
	}
	file := 0
	for _, letter := range letters {
		file = file*len(alphabet) + int(letter-'a') + 1
	}
	return Square{file - 1, rank - 1}, true
}

func parseCoordinates(text string) (Square, bool) {
	xText, yText, _ := strings.Cut(text, ",")
	x, xOK := parseNumber(xText)
	y, yOK := parseNumber(yText)
	return Square{x, y}, xOK && yOK
}

// parseNumber reads a whole number. One too large for an int32 is clamped, so
// that it is refused for its size and not for its spelling.
func parseNumber(text string) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	return int(n), err == nil || errors.Is(err, strconv.ErrRange)
}

// String returns the square's name, such as "a1". A square with a negative
// coordinate has no name, and is written as "x,y".
func (s Square) String() string {
	if s.X < 0 || s.Y < 0 {
		return fmt.Sprintf("%d,%d", s.X, s.Y)
	}
	return s.File() + strconv.Itoa(s.Y+1)
}

// File returns the letters of the square's column: "a" to "z", then "aa".
func (s Square) File() string {
	var letters []byte
	for x := s.X; x >= 0; x = x/len(alphabet) - 1 {
		letters = append(letters, alphabet[x%len(alphabet)])
	}
	slices.Reverse(letters)
	return string(letters)
}

// colour is 0 for the squares of a1's colour, and 1 for the others.
func (s Square) colour() int { return (s.X + s.Y) & 1 }
