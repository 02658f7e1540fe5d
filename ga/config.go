package ga

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// Limits past which [New] refuses a Config.
const (
	// MaxMemory is the most bytes that a run's individuals may take.
	MaxMemory = 4 << 30
	// MaxIslands is the most islands of a run.
	MaxIslands = 1024
	// MaxWorkers is the most goroutines of a run.
	MaxWorkers = 1024
	// MaxHallOfFame is the largest hall of fame.
	MaxHallOfFame = 10_000
)

// Config says how to search. Only Selector is required.
type Config[G any] struct {
	// Seed fixes every random choice of the run.
	Seed uint64
	// Population is the number of individuals on each island. Zero means 50.
	Population int
	// Offspring is the number of children of a generation, on each island.
	// Zero means Population.
	Offspring int
	// Initial genomes are copied into the first generation. The rest is random.
	Initial []G

	// Selector chooses the parents.
	Selector Selector
	// Niching, if set, changes the scores that the Selector sees.
	Niching Niching
	// Crossover mixes two parents. If nil, children begin as copies.
	Crossover Crossover[G]
	// CrossoverRate is the chance that a pair is crossed. Zero means always.
	CrossoverRate float64
	// Mutations are applied to every child, in order.
	Mutations []Mutation[G]
	// Survival picks the next population. If nil, the children replace it.
	Survival Survival
	// RestartAfter starts again from random genomes when that many generations
	// have not improved on the best since the last start. Zero means never.
	RestartAfter int
	// RandomSearch makes every generation random, as the first one is, and uses
	// no operator. It is the control that shows whether evolution helps.
	RandomSearch bool

	// Islands is the number of populations that evolve apart. Zero means 1.
	Islands int
	// Migration moves individuals between islands.
	Migration Migration
	// Workers is the most goroutines that the run uses. Zero means 1. Work too
	// cheap to gain from them is not split, and they never change a result.
	Workers int

	// Generations, Evaluations and Stall (generations in a row with no new
	// best) end the run. Zero means no limit. Evaluations is never exceeded.
	Generations, Evaluations, Stall int
	// Timeout ends a call of Run. Zero means no limit.
	Timeout time.Duration
	// KeepGoing runs on past the target and counts the distinct solutions.
	KeepGoing bool
	// HallOfFame is how many of the best distinct individuals to keep.
	HallOfFame int

	// Diversity has OnGeneration told the diversity, at the cost of a pass over
	// the genomes.
	Diversity bool
	// OnGeneration is called after each complete generation.
	OnGeneration func(Stats)
	// OnImprovement is called for each new best fitness.
	OnImprovement func(evaluation int, fitness float64)
	// OnEvaluation is called for every individual, in order. It must not keep
	// or change the genome.
	OnEvaluation func(Individual[G])
}

// ConfigError says which field of a [Config] cannot work, and why.
type ConfigError struct {
	Field string
	Err   error
}

func (e *ConfigError) Error() string { return e.Field + ": " + e.Err.Error() }

func (e *ConfigError) Unwrap() error { return e.Err }

func configError(field, format string, args ...any) error {
	return &ConfigError{field, fmt.Errorf(format, args...)}
}

func (c Config[G]) withDefaults() Config[G] {
	c.Population = cmp.Or(c.Population, 50)
	c.Offspring = cmp.Or(c.Offspring, c.Population)
	c.CrossoverRate = cmp.Or(c.CrossoverRate, 1)
	c.Islands = cmp.Or(c.Islands, 1)
	c.Workers = cmp.Or(c.Workers, 1)
	return c
}

func (c *Config[G]) validate(problem Problem[G]) error {
	if problem.Space == nil {
		return errors.New("the problem needs a Space")
	}
	return cmp.Or(problem.Space.Validate(), c.validateCounts(), c.validateSearch(problem), c.validateMemory(problem.Space))
}

func (c *Config[G]) validateCounts() error {
	for _, count := range []struct {
		field       string
		value, most int // most is 0 where there is no upper limit
	}{
		{"Population", c.Population, 0},
		{"Offspring", c.Offspring, 0},
		{"Islands", c.Islands, MaxIslands},
		{"Workers", c.Workers, MaxWorkers},
		{"HallOfFame", c.HallOfFame, MaxHallOfFame},
		{"RestartAfter", c.RestartAfter, 0},
		{"Generations", c.Generations, 0},
		{"Evaluations", c.Evaluations, 0},
		{"Stall", c.Stall, 0},
		{"Timeout", cmp.Compare(c.Timeout, 0), 0},
	} {
		if count.value < 0 {
			return configError(count.field, "must not be negative")
		}
		if count.most > 0 && count.value > count.most {
			return configError(count.field, "the limit is %d", count.most)
		}
	}
	return nil
}

func (c *Config[G]) validateSearch(problem Problem[G]) error {
	switch {
	case !(c.CrossoverRate > 0 && c.CrossoverRate <= 1):
		return configError("CrossoverRate", "must be from 0 to 1")
	case c.Selector == nil && !c.RandomSearch:
		return configError("Selector", "is missing: try op.Tournament{Size: 3}")
	case c.Survival == nil && c.Offspring != c.Population && !c.RandomSearch:
		return configError("Survival", "is needed when Offspring differs from Population")
	case c.KeepGoing && problem.Target == nil:
		return configError("KeepGoing", "counts solutions, so the problem needs a target")
	case len(c.Initial) > 0 && (len(c.Initial)-1)/max(c.Islands, 1) >= c.Population:
		return configError("Initial", "%d individuals do not fit: raise the population", len(c.Initial))
	}
	for i, genome := range c.Initial {
		if err := problem.Space.Check(genome); err != nil {
			return configError("Initial", "individual %d: %w", i+1, err)
		}
	}
	if c.Islands > 1 {
		return c.Migration.validate(c.Population)
	}
	return nil
}

func (c *Config[G]) validateMemory(space Space[G]) error {
	const bookkeeping = 48 // bytes for an individual's slice header, score and parent
	perIsland := float64(c.Population) + float64(c.Offspring) + float64(c.Migration.Count)
	individuals := float64(c.Islands)*perIsland + float64(c.HallOfFame)
	if bytes := individuals * (float64(space.Bytes()) + bookkeeping); bytes > MaxMemory {
		return configError("Population", "parents and children of %d genes would take %.1f GiB, past the limit of %d GiB: use fewer individuals or a smaller problem",
			space.Len(), bytes/(1<<30), MaxMemory>>30)
	}
	return nil
}
