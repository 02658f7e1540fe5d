package classic

import (
	"errors"
	"fmt"
)

// Impossible returns the reason why there is no such tour, if a theorem gives
// one. The theorems settle which boards have tours, but not every start: nil
// does not promise an open tour from t.Start, and 7x3 has none from d2.
func (t Tour) Impossible() error {
	if err := t.Validate(); err != nil {
		return err
	}
	if t.Closed {
		// A closed tour passes through every square, so any start will do.
		if why := whyNoClosedTour(t.Board); why != "" {
			return fmt.Errorf("the %v board has no closed tour: %s", t.Board, why)
		}
		return nil
	}
	if why := whyNoOpenTour(t.Board); why != "" {
		return fmt.Errorf("the %v board has no tour: %s", t.Board, why)
	}
	if why := whyNotFrom(t.Board, t.Start); why != "" {
		return fmt.Errorf("no tour of the %v board starts on %v: %s", t.Board, t.Start, why)
	}
	return nil
}

func whyNoOpenTour(b Board) string {
	short, long := b.sides()
	switch {
	case short == 1 && long > 1:
		return "a knight cannot move on a single line"
	case short == 2:
		return "with a side of 2, a knight reaches only every other line along the board"
	case short == 3 && long == 3:
		return "no move reaches the centre"
	case short == 3 && (long == 5 || long == 6), short == 4 && long == 4:
		return "of the boards with both sides 3 or more, exactly 3x3, 3x5, 3x6 and 4x4 have none"
	}
	return ""
}

// whyNoClosedTour is Schwenk's theorem.
func whyNoClosedTour(b Board) string {
	short, long := b.sides()
	switch {
	case short == 1:
		return "a knight cannot move on a single line"
	case short == 2:
		return whyNoOpenTour(b)
	case b.Squares()%2 == 1:
		return "a knight changes colour at every move, so a closed tour needs an even number of squares"
	case short == 4:
		return "Schwenk's theorem rules out every board with a side of 4"
	case short == 3 && long <= 8:
		return "Schwenk's theorem rules out 3x4, 3x6 and 3x8"
	}
	return ""
}

func whyNotFrom(b Board, start Square) string {
	switch {
	case b.Squares()%2 == 1 && start.colour() != 0:
		return "a knight changes colour at every move, and the corners' colour has one square more, so a tour starts on that colour"
	case b.inner(start):
		return "with a side of 4, a tour starts on the first or the last of the four lines"
	}
	return ""
}

func (b Board) sides() (short, long int) {
	return min(b.Width, b.Height), max(b.Width, b.Height)
}

// inner reports whether the board has a side of 4 and s is on one of the two
// middle lines of the four.
func (b Board) inner(s Square) bool {
	return b.Width == 4 && (s.X == 1 || s.X == 2) || b.Height == 4 && (s.Y == 1 || s.Y == 2)
}

// QueensImpossible returns the reason why n queens cannot be placed, or nil if
// they can.
func QueensImpossible(n int) error {
	switch n {
	case 2:
		return errors.New("2 queens cannot be placed: on a 2x2 board a queen attacks every other square")
	case 3:
		return errors.New("3 queens cannot be placed: wherever the middle column's queen stands, it leaves at most one row for the other two")
	}
	return validateQueens(n)
}
