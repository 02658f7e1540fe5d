package knighttour_test

import (
	"testing"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/domains/knighttour"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

func textbook(seed uint64) ga.Config[[]uint8] {
	return ga.Config[[]uint8]{
		Seed: seed, Population: 50, Generations: 2000,
		Selector: op.TopTwo{Size: 3}, Crossover: op.OnePoint[uint8]{}, Mutations: []ga.Mutation[[]uint8]{op.Reset[uint8]{}},
	}
}

func large(tour classic.Tour, seed uint64) ga.Config[[]uint8] {
	config := textbook(seed)
	config.Crossover, config.Survival = nil, op.Generational{Elite: 1}
	config.Mutations = []ga.Mutation[[]uint8]{knighttour.Rotate{Tour: tour}}
	return config
}

func square(side int) classic.Tour {
	return classic.Tour{Board: classic.Board{Width: side, Height: side}}
}

// benchmarkLoop reports the whole loop's cost for each evaluation.
func benchmarkLoop(b *testing.B, tour classic.Tour, config ga.Config[[]uint8]) {
	b.Helper()
	model, err := knighttour.Model(tour, knighttour.Repair{})
	if err != nil {
		b.Fatal(err)
	}
	config.KeepGoing, config.Generations = true, 0
	engine, err := ga.New(model.Problem, config)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for ctx := b.Context(); b.Loop(); {
		if err := engine.Step(ctx); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(engine.Result().Evaluations), "ns/evaluation")
}

func BenchmarkTextbook(b *testing.B) { benchmarkLoop(b, square(8), textbook(1)) }

func BenchmarkLarge(b *testing.B) { benchmarkLoop(b, square(100), large(square(100), 1)) }
