package classic

import (
	"fmt"
	"strings"
)

// MaxSquares is the area of the largest board. A search needs up to about 40
// bytes a square.
const MaxSquares = 25_000_000

// Board is a rectangle of squares.
type Board struct{ Width, Height int }

// ParseBoard reads a size: "8", or "5x6" with the width first.
func ParseBoard(text string) (Board, error) {
	widthText, heightText, oblong := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if !oblong {
		heightText = widthText
	}
	width, widthOK := parseNumber(widthText)
	height, heightOK := parseNumber(heightText)
	if !widthOK || !heightOK {
		return Board{}, fmt.Errorf("%q is not a size: write a side, such as 8, or width x height, such as 5x6", text)
	}
	board := Board{width, height}
	if err := board.Validate(); err != nil {
		return Board{}, err
	}
	return board, nil
}

// Validate returns an error if the board is empty or has more than
// [MaxSquares] squares.
func (b Board) Validate() error {
	switch {
	case b.Width < 1 || b.Height < 1:
		return fmt.Errorf("a %v board has no squares: each side must be 1 or more", b)
	case b.Width > MaxSquares/b.Height: // The product could overflow.
		return fmt.Errorf("the board is too large: it may have at most %d squares", MaxSquares)
	}
	return nil
}

// String returns the size as [ParseBoard] reads it, such as "5x6".
func (b Board) String() string { return fmt.Sprintf("%dx%d", b.Width, b.Height) }

// Squares returns the number of squares.
func (b Board) Squares() int { return b.Width * b.Height }

// Contains reports whether s is on the board.
func (b Board) Contains(s Square) bool {
	return 0 <= s.X && s.X < b.Width && 0 <= s.Y && s.Y < b.Height
}

// Index numbers the squares from 0, rank by rank: a1, b1 and so on.
func (b Board) Index(s Square) int { return s.Y*b.Width + s.X }

// At is the inverse of [Board.Index].
func (b Board) At(index int) Square { return Square{index % b.Width, index / b.Width} }

// ParseSquare is like the function [ParseSquare], but the square must be on
// the board.
func (b Board) ParseSquare(text string) (Square, error) {
	s, err := ParseSquare(text)
	if err != nil {
		return Square{}, err
	}
	return s, b.require(s)
}

// require returns an error unless the board is valid and s is on it.
func (b Board) require(s Square) error {
	if err := b.Validate(); err != nil {
		return err
	}
	if !b.Contains(s) {
		return fmt.Errorf("%v is off the %v board: choose a square from a1 to %v", s, b, b.At(b.Squares()-1))
	}
	return nil
}
