package notation

import (
	"errors"

	"github.com/evolve/evolve/classic"
)

// Hints settle what a text leaves open. With the zero Hints it must speak for
// itself.
type Hints struct {
	// Board is the board's size. For n queens it is n×n.
	Board classic.Board
}

// ReadTour returns the board and the path that a text describes. The path may
// be partial or wrong: [classic.CheckTour] judges it.
func ReadTour(text string, hints Hints) (classic.Board, []classic.Square, error) {
	return classic.Board{}, nil, errors.ErrUnsupported
}

// ReadQueens returns the size of the board and the row of each column's queen.
func ReadQueens(text string, hints Hints) (n int, rows []int, err error) {
	return 0, nil, errors.ErrUnsupported
}
