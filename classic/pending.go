package classic

import (
	"context"
	"errors"
)

// Backtrack finds a tour by depth-first search.
type Backtrack struct{ Prune bool }

// Solve searches for the tour.
func (Backtrack) Solve(context.Context, Tour, Search) (TourResult, error) {
	return TourResult{}, errors.ErrUnsupported
}

// CountTours counts the directed tours from the start.
func CountTours(context.Context, Tour, Search) (CountResult, error) {
	return CountResult{}, errors.ErrUnsupported
}

// Ties is a tie rule. Empty means TiesRoth.
type Ties string

// The tie rules.
const (
	TiesRoth   Ties = "roth"
	TiesFirst  Ties = "first"
	TiesRandom Ties = "random"
	TiesPohl   Ties = "pohl"
)

// Recovery is what to do at a dead end. Empty means RecoverRotate.
type Recovery string

// The recoveries.
const (
	RecoverRotate    Recovery = "rotate"
	RecoverNone      Recovery = "none"
	RecoverBacktrack Recovery = "backtrack"
)

// Warnsdorff finds a tour by Warnsdorff's rule.
type Warnsdorff struct {
	Ties    Ties
	Recover Recovery
	// Seed matters only with TiesRandom.
	Seed uint64
}

// Solve searches for the tour.
func (Warnsdorff) Solve(context.Context, Tour, Search) (TourResult, error) {
	return TourResult{}, errors.ErrUnsupported
}

// PathTree holds the shortest paths from one square.
type PathTree struct {
	Nodes int
	Stop  Stop
}

// ShortestPaths searches breadth first.
func ShortestPaths(context.Context, Board, Square, Search) (*PathTree, error) {
	return nil, errors.ErrUnsupported
}

// To returns the path to a square, both ends included, or nil if there is none.
func (*PathTree) To(Square) []Square { return nil }

// StackQueens places n queens by backtracking.
func StackQueens(ctx context.Context, n int, search Search) (QueensResult, error) {
	return QueensResult{}, errors.ErrUnsupported
}

// MinConflicts places n queens by local search.
func MinConflicts(ctx context.Context, n int, seed uint64, search Search) (QueensResult, error) {
	return QueensResult{}, errors.ErrUnsupported
}

// CountQueens counts the placements of n queens.
func CountQueens(ctx context.Context, n int, search Search) (CountResult, error) {
	return CountResult{}, errors.ErrUnsupported
}
