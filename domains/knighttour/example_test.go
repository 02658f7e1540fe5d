package knighttour_test

import (
	"context"
	"fmt"
	"log"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/domains/knighttour"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
)

// The textbook GA.
func Example() {
	tour := classic.Tour{Board: classic.Board{Width: 8, Height: 8}}
	model, err := knighttour.Model(tour, knighttour.Repair{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := ga.Run(context.Background(), model.Problem, ga.Config[[]uint8]{
		Selector:    op.TopTwo{Size: 3},
		Crossover:   op.OnePoint[uint8]{},
		Mutations:   []ga.Mutation[[]uint8]{op.Reset[uint8]{}},
		Generations: 2000,
	})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := model.Decode(result.Best)
	fmt.Println(result.Stop, len(solution.Path), solution.Path[0], err)
	// Output: solved 64 a1 <nil>
}
