package knighttour_test

import (
	"math/rand"
	"slices"
	"testing"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/domains/knighttour"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/eaoptbridge"
	"github.com/evolve/evolve/ga/op"
)

// Genome has the four methods of eaopt.Genome.
type Genome interface {
	Evaluate() (float64, error)
	Mutate(*rand.Rand)
	Crossover(Genome, *rand.Rand)
	Clone() Genome
}

var _ Genome = (*knighttour.Chromosome[Genome])(nil)

func factory(t *testing.T) func(*rand.Rand) Genome {
	t.Helper()
	factory, err := knighttour.NewFactory[Genome](square(8), knighttour.Repair{})
	if err != nil {
		t.Fatal(err)
	}
	return factory
}

func solutionOf(g Genome) knighttour.Solution { return g.(*knighttour.Chromosome[Genome]).Solution() }

func TestChromosomesChangeAsEaoptExpects(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	a, b := factory(t)(r), factory(t)(r)
	cloneA, genesA, genesB := a.Clone(), solutionOf(a).Genes, solutionOf(b).Genes
	a.Crossover(b, r)
	if slices.Equal(solutionOf(a).Genes, genesA) || slices.Equal(solutionOf(b).Genes, genesB) || !slices.Equal(solutionOf(cloneA).Genes, genesA) {
		t.Error("a crossover must change both parents, and no clone")
	}
	if missed, err := a.Evaluate(); err != nil || int(missed) != 64-len(solutionOf(a).Path) {
		t.Errorf("a path of %d squares misses %v, %v", len(solutionOf(a).Path), missed, err)
	}
}

func TestChromosomesEvolveATourThroughTheirFourMethods(t *testing.T) {
	type box = *eaoptbridge.Box[Genome]
	problem := eaoptbridge.Problem(factory(t))
	problem.Target = new(0.0)
	result, err := ga.Run(t.Context(), problem, ga.Config[box]{
		Selector: op.TopTwo{Size: 3}, Crossover: eaoptbridge.Crossover[Genome]{}, Mutations: []ga.Mutation[box]{eaoptbridge.Mutation[Genome]{}},
		Generations: 2000, Workers: 2,
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := classic.CheckTour(square(8).Board, solutionOf(result.Best.Genome.Genome).Path); err != nil {
		t.Error(err)
	}
}
