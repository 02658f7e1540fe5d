package nqueens

import (
	"slices"

	"github.com/evolve/evolve/ga"
)

// Problem returns the search for a placement of n queens, for [ga.Run].
func Problem(n int) ga.Problem[[]int32] {
	return ga.Problem[[]int32]{
		Space: ga.Permutations[int32]{Length: n},
		Evaluate: func(env *ga.Env, rows []int32) (float64, error) {
			return float64(ga.Scratch[diagonals](env).fill(rows)), nil
		},
		Minimize: true,
		Target:   new(0.0),
	}
}

// diagonals counts the queens on each diagonal.
type diagonals struct {
	rising, falling []int32
	n               int
}

// fill counts a placement afresh, and returns its attacking pairs.
func (d *diagonals) fill(rows []int32) (pairs int) {
	d.clear(len(rows))
	for x, y := range rows {
		pairs += d.put(x, y)
	}
	return pairs
}

func (d *diagonals) clear(n int) {
	counts := slices.Grow(d.rising[:0], 4*n)[:4*n]
	clear(counts)
	d.rising, d.falling, d.n = counts[:2*n], counts[2*n:], n
}

// put adds a queen and returns how many others attack her.
func (d *diagonals) put(x int, y int32) int {
	rising, falling := &d.rising[d.n+int(y)-x], &d.falling[int(y)+x]
	attackers := *rising + *falling
	*rising++
	*falling++
	return int(attackers)
}

func (d *diagonals) lift(x int, y int32) int {
	d.rising[d.n+int(y)-x]--
	d.falling[int(y)+x]--
	return int(d.rising[d.n+int(y)-x] + d.falling[int(y)+x])
}

func (d *diagonals) attacked(x int, y int32) bool {
	return d.rising[d.n+int(y)-x]+d.falling[int(y)+x] > 2
}

// swap exchanges the rows of two queens and returns the change in attacking pairs.
func (d *diagonals) swap(rows []int32, a, b int) int {
	before := d.lift(a, rows[a]) + d.lift(b, rows[b])
	rows[a], rows[b] = rows[b], rows[a]
	return d.put(a, rows[a]) + d.put(b, rows[b]) - before
}
