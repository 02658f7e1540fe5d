// Onemax uses the engine as a library: it evolves a string of bits to all ones.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

func ones(_ *ga.Env, bits []uint8) (float64, error) {
	count := 0
	for _, bit := range bits {
		count += int(bit)
	}
	return float64(count), nil
}

func main() {
	problem := ga.Problem[[]uint8]{Space: ga.Bits(100), Evaluate: ones, Target: new(100.0)}
	result, err := ga.Run(context.Background(), problem, ga.Config[[]uint8]{
		Selector:    op.Tournament{Size: 3},
		Crossover:   op.Uniform[uint8]{},
		Mutations:   []ga.Mutation[[]uint8]{op.Reset[uint8]{}},
		Generations: 500,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %v ones after %d generations\n", result.Stop, result.Best.Fitness, result.Generations)
}
