package classic

import (
	"cmp"
	"context"
	"fmt"
)

// Recovery is what [Warnsdorff] does when the rule leads to a dead end.
type Recovery string

const (
	// RecoverRotate turns the path by Pósa rotations until it can go on, and
	// failing that starts again with another order of ties. On a small board it
	// ends with an exhaustive search, so there it finds a tour or proves that
	// there is none.
	RecoverRotate Recovery = "rotate"
	// RecoverNone gives up: it is the bare rule.
	RecoverNone Recovery = "none"
	// RecoverBacktrack backs up and tries the next-best move. That is complete,
	// but an early mistake takes exponential time to undo.
	RecoverBacktrack Recovery = "backtrack"
)

// Warnsdorff finds a tour by always moving to the unvisited square with the
// fewest onward moves, in time about linear in the squares. A node is one
// legal move made, or one rotation. The zero value is the strongest setting.
type Warnsdorff struct {
	// Ties is TiesRoth if empty.
	Ties Ties
	// Recover is RecoverRotate if empty.
	Recover Recovery
	// Seed matters only with TiesRandom.
	Seed uint64
}

// validate returns an error if a tie rule or a recovery is unknown.
func (s Warnsdorff) validate() error {
	switch s.Ties {
	case "", TiesRoth, TiesFirst, TiesRandom, TiesPohl:
	default:
		return fmt.Errorf("unknown tie rule %q: choose roth, first, random or pohl", s.Ties)
	}
	switch s.Recover {
	case "", RecoverRotate, RecoverNone, RecoverBacktrack:
		return nil
	}
	return fmt.Errorf("unknown recovery %q: choose rotate, none or backtrack", s.Recover)
}

// Solve searches for the tour. Where the bare rule succeeds, every recovery
// gives the same tour.
func (s Warnsdorff) Solve(ctx context.Context, t Tour, search Search) (TourResult, error) {
	if err := cmp.Or(s.validate(), t.Validate()); err != nil {
		return TourResult{}, err
	}
	if t.Impossible() != nil {
		return ruledOut(t), nil
	}
	w := newWalk(t, newMeter(ctx, search))
	rule := newRule(w, cmp.Or(s.Ties, TiesRoth), s.Seed)
	switch s.Recover {
	case RecoverNone:
		rule.follow()
		return w.result(DeadEnd), nil
	case RecoverBacktrack:
		depthFirst{walk: w, rule: rule}.findTour()
		return w.result(Impossible), nil
	default:
		return solveWithRestarts(rule), nil
	}
}
