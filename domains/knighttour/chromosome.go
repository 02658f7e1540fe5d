package knighttour

import (
	"cmp"
	"fmt"
	"math/rand"
	"slices"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

// Chromosome is the textbook genome with its operators as methods, the way that
// github.com/MaxHalford/eaopt wants them. G is the interface that it is used
// through, so a *Chromosome[eaopt.Genome] is an eaopt.Genome although this
// package does not import eaopt. Different chromosomes may be used concurrently.
type Chromosome[G any] struct {
	*breed
	genes []uint8
	// seed gives the repair's sense. Evaluate has no random source to draw it
	// from, so it is drawn whenever the genes change.
	seed uint64
}

// breed is what the chromosomes of one factory share. None of it changes.
type breed struct {
	model  *model
	cross  ga.CrossFunc[[]uint8]
	mutate ga.MutateFunc[[]uint8]
}

// NewFactory returns a function that makes random chromosomes, for eaopt's
// Minimize. *Chromosome[G] must implement G.
func NewFactory[G any](tour classic.Tour, repair Repair) (func(*rand.Rand) G, error) {
	if _, ok := any(&Chromosome[G]{}).(G); !ok {
		return nil, fmt.Errorf("%T does not implement its type argument: use eaopt.Genome", &Chromosome[G]{})
	}
	m, err := newModel(tour, repair)
	if err != nil {
		return nil, err
	}
	setup := ga.GenomeSetup[[]uint8]{Setup: &ga.Setup{}, Space: m.space()}
	cross, crossErr := op.OnePoint[uint8]{}.Bind(setup)
	mutate, mutateErr := op.Reset[uint8]{}.Bind(setup)
	shared := &breed{m, cross, mutate}
	return func(r *rand.Rand) G {
		c := &Chromosome[G]{shared, m.space().Make(1)[0], r.Uint64()}
		m.space().Randomize(&envOf(r).Rand, c.genes)
		return any(c).(G)
	}, cmp.Or(crossErr, mutateErr)
}

func envOf(r *rand.Rand) *ga.Env { return &ga.Env{Rand: ga.NewRand(r.Uint64())} }

// Evaluate repairs the genes and returns the squares missed, which is 0 for a
// tour. A missing closing move counts as one.
func (c *Chromosome[G]) Evaluate() (float64, error) {
	genes := c.genes
	if c.model.repair.KeepGenes {
		genes = slices.Clone(genes)
	}
	fitness, _ := c.model.replay(genes, c.seed)
	return float64(c.model.target() - fitness), nil
}

// Mutate redraws each gene with probability 1/length.
func (c *Chromosome[G]) Mutate(r *rand.Rand) {
	c.mutate(envOf(r), c.genes)
	c.seed = r.Uint64()
}

// Crossover swaps tails with another chromosome of the same factory.
func (c *Chromosome[G]) Crossover(other G, r *rand.Rand) {
	mate := any(other).(*Chromosome[G])
	c.cross(envOf(r), slices.Clone(c.genes), slices.Clone(mate.genes), c.genes, mate.genes)
	c.seed, mate.seed = r.Uint64(), r.Uint64()
}

// Clone returns an independent copy.
func (c *Chromosome[G]) Clone() G {
	return any(&Chromosome[G]{c.breed, slices.Clone(c.genes), c.seed}).(G)
}

// Solution returns the path that the chromosome walks.
func (c *Chromosome[G]) Solution() Solution { return c.model.solution(slices.Clone(c.genes), c.seed) }
