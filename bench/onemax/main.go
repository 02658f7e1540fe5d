// Onemax is our side of the OneMax benchmark. It uses only the public API.
//
// Usage: onemax SEED GENERATIONS GENES
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

func main() {
	config := ga.Config[[]uint8]{
		Population: 50,
		Selector:   op.Tournament{Size: 3},
		Crossover:  op.OnePoint[uint8]{},
		Mutations:  []ga.Mutation[[]uint8]{op.Reset[uint8]{}},
	}
	var genes int
	if _, err := fmt.Sscan(strings.Join(os.Args[1:], " "), &config.Seed, &config.Generations, &genes); err != nil {
		log.Fatal("usage: onemax SEED GENERATIONS GENES")
	}
	result, err := ga.Run(context.Background(), ga.Problem[[]uint8]{Space: ga.Bits(genes), Evaluate: ones}, config)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf(`{"evaluations": %d, "fitness": %g}`+"\n", result.Evaluations, result.Best.Fitness)
}

// ones is the plain loop that the other side has too.
func ones(_ *ga.Env, genome []uint8) (float64, error) {
	count := 0
	for _, gene := range genome {
		count += int(gene)
	}
	return float64(count), nil
}
