package ga_test

import (
	"context"
	"fmt"
	"log"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

// OneMax: find the string of 32 bits with the most ones.
func Example() {
	problem := ga.Problem[[]uint8]{
		Space:  ga.Bits(32),
		Target: new(32.0),
		Evaluate: func(_ *ga.Env, bits []uint8) (ones float64, _ error) {
			for _, bit := range bits {
				ones += float64(bit)
			}
			return ones, nil
		},
	}
	result, err := ga.Run(context.Background(), problem, ga.Config[[]uint8]{
		Selector:    op.Tournament{Size: 3},
		Crossover:   op.Uniform[uint8]{},
		Mutations:   []ga.Mutation[[]uint8]{op.Reset[uint8]{}},
		Generations: 200,
	})
	fmt.Println(result.Stop, result.Best.Fitness, err)
	// Output: solved 32 <nil>
}

// With Ask and Tell the caller owns the loop, and may evaluate anywhere.
func ExampleEngine_Ask() {
	engine, err := ga.New(
		ga.Problem[[]float64]{Space: ga.Reals{{Min: 0, Max: 10}}, Minimize: true},
		ga.Config[[]float64]{Selector: op.Tournament{Size: 2}, Crossover: op.Blend{Alpha: 0.5}, Generations: 30},
	)
	if err != nil {
		log.Fatal(err)
	}
	for engine.Stop() == "" {
		genomes, err := engine.Ask()
		if err != nil {
			log.Fatal(err)
		}
		fitness := make([]float64, len(genomes))
		for i, x := range genomes {
			fitness[i] = (x[0] - 3) * (x[0] - 3)
		}
		if err := engine.Tell(fitness); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("%.2f\n", engine.Result().Best.Genome)
	// Output: [3.00]
}
