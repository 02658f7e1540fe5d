package ga

import (
	"fmt"
	"math"
)

// round is the candidates that are made, evaluated and admitted together: a
// whole generation, unless the survival scheme divides it. Each island has an
// equal part, and the parts lie one after another.
//
// The first told candidates have a score. The rest have NaN in its place, or
// their fitness if it was computed ahead of its turn.
type round[G any] struct {
	group[G]
	open   bool
	random bool
	size   int // of an island's part
	told   int
}

// stream returns the seed that an island uses for one purpose in this round.
func (e *Engine[G]) stream(is *island[G], purpose int) stream {
	return is.seeds.branch(e.generation()).branch(e.progress.Bred).branch(purpose)
}

// prepare readies a worker's Env for an island's operators.
func (e *Engine[G]) prepare(env *Env, is *island[G], purpose int) *Env {
	env.Rand, env.Generation = e.stream(is, purpose).rand(), e.generation()
	env.trials, env.err = 0, nil
	return env
}

func (e *Engine[G]) openRound() error {
	e.allocate()
	restart := e.progress.Bred == 0 && e.records.restartIfStalled(e.progress.Generations)
	e.layOutRound(e.progress.Generations == 0 || e.config.RandomSearch || restart)
	e.crew.run(&e.breeding, len(e.islands))
	for _, is := range e.islands {
		if is.err != nil {
			return e.operatorError(is.err)
		}
	}
	if e.progress.Generations == 0 {
		for i, genome := range e.config.Initial {
			is := e.islands[i%len(e.islands)]
			e.problem.Space.Copy(is.candidates.genomes[i/len(e.islands)], genome)
		}
	}
	return nil
}

func (e *Engine[G]) layOutRound(random bool) {
	source, size, parents := e.members, e.config.Population, 0
	if !random {
		source, size = e.children, min(e.islands[0].setup.roundSize, e.config.Offspring-e.progress.Bred)
		parents = size + size%2
	}
	e.round = round[G]{group: source.part(0, size*len(e.islands)), open: true, random: random, size: size}
	for i, is := range e.islands {
		is.candidates, is.parents, is.trials = e.round.part(i, size), is.parents[:parents], is.trials[:0]
	}
}

// fillIsland makes one island's candidates.
func (e *Engine[G]) fillIsland(worker, index int) {
	is := e.islands[index]
	env := e.prepare(e.crew.env(worker), is, forBreeding)
	if e.round.random {
		is.randomize(env)
	} else {
		is.breed(env)
	}
	for i := range is.candidates.scores {
		is.candidates.scores[i] = math.NaN()
	}
	is.err = env.err
}

// affordable is how many of the waiting candidates the budget can pay for.
func (e *Engine[G]) affordable() int {
	r := &e.round
	if e.config.Evaluations == 0 {
		return len(r.genomes) - r.told
	}
	budget, next := e.config.Evaluations-e.progress.Evaluations, r.told
	for next < len(r.genomes) && budget > 0 {
		is, first := e.islands[next/r.size], next%r.size
		count := min(r.size-first, budget)
		if len(is.trials) > 0 {
			count, budget = 1, budget-is.trials[first]
		}
		if budget -= count; budget >= 0 {
			next += count
		}
	}
	return next - r.told
}

// score gives the next candidates their scores, and counts and records them.
func (e *Engine[G]) score(fitness []float64) {
	r := &e.round
	for len(fitness) > 0 {
		is, first := e.islands[r.told/r.size], r.told%r.size
		count := min(len(fitness), r.size-first)
		seeds, evaluations := e.stream(is, forEvaluation), e.progress.Evaluations
		for i, value := range fitness[:count] {
			slot, score := first+i, e.sign*value
			is.candidates.scores[slot] = score
			evaluations += is.cost(slot)
			if score >= e.records.notable {
				individual := Individual[G]{is.candidates.genomes[slot], value, seeds.leaf(slot)}
				e.records.note(individual, e.generation(), evaluations)
			}
		}
		e.progress.Evaluations = evaluations
		r.told += count
		fitness = fitness[count:]
	}
}

func (e *Engine[G]) closeRound() error {
	closed := e.round
	e.round = round[G]{}
	if !closed.random {
		for _, is := range e.islands {
			env := e.prepare(e.crew.env(0), is, forSurvival)
			if is.admit(env); env.err != nil {
				return e.operatorError(env.err)
			}
		}
		if e.progress.Bred += closed.size; e.progress.Bred < e.config.Offspring {
			return nil
		}
	}
	e.closeGeneration()
	return nil
}

func (e *Engine[G]) closeGeneration() {
	e.progress.Generations++
	e.progress.Bred = 0
	for _, is := range e.islands {
		if observers := is.setup.afterGeneration; len(observers) > 0 {
			stats := e.statsOf(is.members, is.improved, e.config.Offspring)
			for _, observe := range observers {
				observe(stats)
			}
		}
	}
	e.migrate()
	if e.config.OnGeneration != nil {
		e.config.OnGeneration(e.stats())
	}
	for _, is := range e.islands {
		is.improved = 0
	}
}

func (e *Engine[G]) operatorError(err error) error {
	return fmt.Errorf("an operator failed in generation %d: %w", e.generation(), err)
}
