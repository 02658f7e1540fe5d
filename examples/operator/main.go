// Operator is the evolve command with a mutation, a repair and a baseline of its
// own for the knight.
package main

import (
	"context"
	"errors"

	"github.com/evolve/evolve/app"
	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/domains/knighttour"
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
)

// tail redraws one of a genome's last genes, where most walks get stuck.
var tail = plugin.Entry[classic.Tour, ga.Mutation[[]uint8]]{
	Name: "tail", Summary: "redraw one gene near the end",
	Params: []plugin.Param{plugin.Int("last", 30, "how many genes are near the end")},
	New: func(_ classic.Tour, p plugin.Params) (ga.Mutation[[]uint8], error) {
		last := p.Int("last")
		if last < 1 {
			return nil, errors.New("last must be at least 1")
		}
		return ga.MutateFunc[[]uint8](func(env *ga.Env, genes []uint8) {
			if n := len(genes); n > 0 {
				genes[n-1-env.IntN(min(last, n))] = uint8(1 + env.IntN(8))
			}
		}), nil
	},
}

// anyLegal replaces an illegal move with a random legal one.
func anyLegal(at *knighttour.Impasse) classic.Direction {
	for {
		if d := classic.Direction(1 + at.Rand.IntN(8)); at.Legal(d) {
			return d
		}
	}
}

// pruned is backtracking that backs up as soon as a square is cut off.
func pruned(tour classic.Tour, _ plugin.Params) (plugin.Solver[knighttour.Solution], error) {
	solve := func(ctx context.Context, search plugin.Search) (plugin.Outcome[knighttour.Solution], error) {
		found, err := classic.Backtrack{Prune: true}.Solve(ctx, tour, classic.Search{MaxNodes: search.Nodes})
		outcome := plugin.Outcome[knighttour.Solution]{
			Solution: knighttour.Solution{Board: tour.Board, Path: found.Path},
			Fitness:  float64(len(found.Path)), Stop: ga.Stop(found.Stop), Nodes: found.Nodes,
		}
		if found.Stop == classic.Interrupted {
			outcome.Stop = ga.StopOf(ctx)
		} else if found.Stop == classic.Solved && tour.Closed {
			outcome.Fitness++
		}
		return outcome, err
	}
	return plugin.Solver[knighttour.Solution]{Solve: solve}, nil
}

func main() {
	knight := knighttour.Domain(plugin.Fixed[classic.Tour]("any", "a random legal direction", knighttour.Repair{Choose: anyLegal}))
	knight.Operators.Mutations = append(knight.Operators.Mutations, tail)
	knight.Solvers = append(knight.Solvers, plugin.Entry[classic.Tour, plugin.Solver[knighttour.Solution]]{
		Name: "pruned", Summary: "backtracking that looks ahead", New: pruned,
	})
	app.Main(app.Use(knight))
}
