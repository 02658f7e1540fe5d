package plugin

import (
	"context"

	"github.com/evolve/evolve/ga"
)

// The reasons for a search to end, beside those of package ga.
const (
	// StopNodes says that the search used up its nodes.
	StopNodes ga.Stop = "nodes"
	// StopDeadEnd says that a heuristic can go no further.
	StopDeadEnd ga.Stop = "dead-end"
	// StopImpossible says that there is proof that no solution exists.
	StopImpossible ga.Stop = "impossible"
)

// Solver is a baseline, made for one instance.
type Solver[S any] struct {
	// Solve may be called concurrently. Once the context is done it returns its
	// best so far, with no error and with ga.StopOf as the reason.
	Solve func(context.Context, Search) (Outcome[S], error)
	// Random says that the seed can change the outcome. Otherwise a study runs
	// the solver once.
	Random bool
	// Advice is a sentence that names a better solver. It is shown while this
	// one takes long, and when it ends with no solution.
	Advice string
}

// Search is what a [Solver] is given for one run.
type Search struct {
	Seed uint64
	// Nodes is the most nodes to visit. Zero means no limit.
	Nodes int
	// Workers is the most goroutines to use.
	Workers int
	// Progress, unless nil, is to be told the nodes so far every few
	// milliseconds, by one goroutine at a time.
	Progress func(nodes int)
	// Trace, unless nil, is to be told each move until it returns false.
	Trace func(Move) (more bool)
}

// Outcome is how a search ended.
type Outcome[S any] struct {
	// Solution is the one found, or else the best partial one.
	Solution S
	// Fitness is on the scale of the domain's GA. It reaches the target only if
	// the solution is complete.
	Fitness float64
	// Stop is ga.StopSolved for a count that is complete.
	Stop  ga.Stop
	Nodes int
}
