// Domain is the evolve command for a problem of its own: part the numbers 1², 2²,
// … n² into two heaps whose sums are as near as they can be.
package main

import (
	"math"

	"github.com/evolve/evolve/app"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
)

func gap(_ *ga.Env, heaps []uint8) (float64, error) {
	difference := 0
	for i, heap := range heaps {
		difference += (i + 1) * (i + 1) * (2*int(heap) - 1)
	}
	return math.Abs(float64(difference)), nil
}

func main() {
	app.Main(app.Use(plugin.Domain[int, []uint8, []uint8]{
		Name: "partition", Summary: "part the first squares into two equal heaps",
		Flags: []plugin.Flag{{Name: "size", Usage: "part `N` squares", Default: "40"}},
		Load:  func(in plugin.Input) (int, error) { return in.Int("size", 1, 100_000) },
		Model: func(n int, _ plugin.Input) (plugin.Model[[]uint8, []uint8], error) {
			// An odd total leaves a gap of 1.
			problem := ga.Problem[[]uint8]{Space: ga.Bits(n), Evaluate: gap, Minimize: true, Target: new(1.0)}
			return plugin.Model[[]uint8, []uint8]{Problem: problem}, nil
		},
		Operators: plugin.VectorOperators[int, uint8](),
	}))
}
