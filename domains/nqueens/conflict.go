package nqueens

import (
	"cmp"
	"fmt"
	"math"

	"github.com/evolve/evolve/ga"
)

const (
	defaultPartners = 32
	maxPartners     = 100_000
)

var errPartners = fmt.Errorf("partners must be from 1 to %d", maxPartners)

// Conflict is a mutation that swaps an attacked queen with whichever of some
// random others leaves the fewest attacks. It is one step of the local search of
// Sosic and Gu (1994), taken even if it does not help. In a placement with no
// attack it moves any queen.
type Conflict struct {
	// Partners is the number of queens sampled. Zero means 32.
	Partners int
}

// Bind implements [ga.Mutation].
func (m Conflict) Bind(ga.GenomeSetup[[]int32]) (ga.MutateFunc[[]int32], error) {
	partners := cmp.Or(m.Partners, defaultPartners)
	if partners < 1 || partners > maxPartners {
		return nil, errPartners
	}
	return func(env *ga.Env, rows []int32) {
		n := len(rows)
		if n < 2 {
			return
		}
		d := ga.Scratch[diagonals](env)
		queen := env.IntN(n)
		if d.count(rows) > 0 {
			for !d.attacked(queen, rows[queen]) {
				queen = env.IntN(n)
			}
		}
		best, least := 0, math.MaxInt
		for range partners {
			partner := (queen + 1 + env.IntN(n-1)) % n
			if change := d.swap(rows, queen, partner); change < least {
				best, least = partner, change
			}
			d.swap(rows, queen, partner)
		}
		rows[queen], rows[best] = rows[best], rows[queen]
	}, nil
}
