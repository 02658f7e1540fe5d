package classic

import "fmt"

// MaxQueens is the most queens that a solver or the validator takes.
const MaxQueens = 25_000_000

// QueensResult is how a search for a placement of queens ended.
type QueensResult struct {
	// Rows holds the row of the queen in each column, from 0. Unless Stop is
	// Solved it is the solver's best so far, which may lack the last columns.
	Rows  []int
	Nodes int
	Stop  Stop
}

func validateQueens(n int) error {
	if n < 1 || n > MaxQueens {
		return fmt.Errorf("cannot place %d queens: give a number from 1 to %d", n, MaxQueens)
	}
	return nil
}
