package ga

import (
	"context"
	"errors"
	"iter"
)

// Stop is why a run ended. It is empty while the run can go on.
type Stop string

// The reasons for a run to end.
const (
	StopSolved      Stop = "solved"
	StopGenerations Stop = "generations"
	StopEvaluations Stop = "evaluations"
	StopStall       Stop = "stall"
	StopTimeout     Stop = "timeout"
	StopInterrupted Stop = "interrupted"
)

// StopOf returns the reason that a finished context stands for.
func StopOf(ctx context.Context) Stop {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return StopTimeout
	}
	return StopInterrupted
}

// Result is what a run has found. Its genomes are copies, for the caller to keep.
type Result[G any] struct {
	// Best is the first individual to reach the best fitness ever seen, and
	// BestAt is the evaluation that found it. Both are zero before the first.
	Best   Individual[G]
	BestAt int
	// Solved reports whether Best reaches the problem's target.
	Solved bool
	Stop   Stop
	// Generations counts the random first one, and a last one evaluated in part.
	Generations, Evaluations int
	// Distinct counts the different solutions that a run with KeepGoing has
	// seen. Past [MaxDistinct] it stands still, and DistinctExact is false.
	Distinct      int
	DistinctExact bool
	// HallOfFame holds the best different individuals ever seen, best first.
	HallOfFame []Individual[G]
}

// Result returns what the run has found so far.
func (e *Engine[G]) Result() Result[G] {
	r := &e.records
	result := Result[G]{
		BestAt:        r.BestAt,
		Solved:        r.solved(),
		Stop:          e.Stop(),
		Generations:   e.progress.Generations,
		Evaluations:   e.progress.Evaluations,
		Distinct:      len(r.solutions.seen),
		DistinctExact: !r.solutions.overflowed,
	}
	if e.midGeneration() {
		result.Generations++
	}
	if r.BestAt > 0 {
		result.Best = r.copyOf(r.best)
	}
	for _, entry := range r.hall {
		result.HallOfFame = append(result.HallOfFame, r.copyOf(entry.Individual))
	}
	return result
}

// Stop returns why the run cannot go on, or "" if it can. A solution ends the
// run after the generation that found it.
func (e *Engine[G]) Stop() Stop {
	c, between := &e.config, !e.midGeneration()
	spent := c.Evaluations > 0 && (e.progress.Evaluations >= c.Evaluations || e.round.open && e.affordable() == 0)
	switch {
	case (between || spent) && !c.KeepGoing && e.records.solved():
		return StopSolved
	case between && c.Generations > 0 && e.progress.Generations >= c.Generations:
		return StopGenerations
	case spent:
		return StopEvaluations
	case between && c.Stall > 0 && e.progress.Generations-e.records.BestIn >= c.Stall:
		return StopStall
	}
	return ""
}

func (e *Engine[G]) midGeneration() bool { return e.round.told > 0 || e.progress.Bred > 0 }

// Members yields the population of every island with its fitness, or nothing
// while a random population awaits evaluation. The genomes belong to the engine.
func (e *Engine[G]) Members() iter.Seq2[G, float64] {
	return func(yield func(G, float64) bool) {
		if e.round.random {
			return
		}
		for i, genome := range e.members.genomes {
			if !yield(genome, e.sign*e.members.scores[i]) {
				return
			}
		}
	}
}

// Generations returns the number of complete generations.
func (e *Engine[G]) Generations() int { return e.progress.Generations }
