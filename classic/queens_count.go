package classic

import (
	"context"
	"fmt"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// MaxCountQueens is the largest n that [CountQueens] takes: a column must fit
	// a mask. No count that large would ever finish.
	MaxCountQueens = 32
	// splitColumn is where a count is cut into tasks. Three columns give some
	// thousands, enough to keep every core busy to the end.
	splitColumn = 3
)

// CountQueens counts the placements of n queens. It searches only those whose
// first queen is in the lower half of her column, since the rest are their
// mirror images. A node is one queen placed.
//
// It uses search.Workers goroutines, but only one if there is a node limit or
// an observer, whose results would otherwise depend on timing.
func CountQueens(ctx context.Context, n int, search Search) (CountResult, error) {
	if n < 1 || n > MaxCountQueens {
		return CountResult{}, fmt.Errorf("cannot count the placements of %d queens: give a number from 1 to %d", n, MaxCountQueens)
	}
	c := queenCounter{newMeter(ctx, search), n}
	if n <= splitColumn || search.MaxNodes > 0 || search.Observe != nil {
		var count uint64
		for _, root := range c.roots() {
			count += c.count(root)
		}
		return CountResult{Count: count, Nodes: c.nodes, Stop: c.stopOr(Solved)}, nil
	}
	workers := search.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	return c.countInParallel(workers), nil
}

// column is a column as the queens to its left leave it. Each mask has a bit
// for each row.
type column struct {
	level, rising, falling uint32 // the rows attacked, by the kind of line
	untried                uint32 // the safe rows still to try
}

// branch is a part of the search: all that follows from column x.
type branch struct {
	column
	x int
	// weight is 2 if each placement also stands for its mirror image, or else 1.
	weight uint64
}

type queenCounter struct {
	*meter
	n int
}

// roots returns the lower half of the first column and, if there is one, its
// middle row, which is its own mirror image.
func (c queenCounter) roots() [2]branch {
	half := c.n / 2
	return [2]branch{
		{column: column{untried: 1<<half - 1}, weight: 2},
		{column: column{untried: uint32(c.n%2) << half}, weight: 1},
	}
}

func (c queenCounter) count(b branch) (count uint64) {
	c.explore(b, c.n, func(column) { count += b.weight })
	return count
}

// explore tries every safe way to fill the columns of b before column end, and
// calls reached with what each way leaves of that one.
func (c queenCounter) explore(b branch, end int, reached func(column)) {
	var stack [MaxCountQueens]column
	rows := uint32(uint64(1)<<c.n - 1)
	here, x := b.column, b.x
	for {
		for here.untried == 0 {
			if x == b.x {
				return
			}
			x--
			if c.watched() {
				c.report(Square{x, bits.TrailingZeros32(here.level ^ stack[x].level)}, true)
			}
			here = stack[x]
		}
		if !c.node() {
			return
		}
		queen := here.untried & -here.untried
		if c.watched() {
			c.report(Square{x, bits.TrailingZeros32(queen)}, false)
		}
		here.untried ^= queen
		stack[x] = here
		x++

		here.level |= queen
		here.rising = (here.rising | queen) << 1
		here.falling = (here.falling | queen) >> 1
		here.untried = rows &^ (here.level | here.rising | here.falling)
		if x == end {
			reached(here)
			here.untried = 0
		}
	}
}

// split cuts the search into branches that can be counted apart.
func (c queenCounter) split() (tasks []branch) {
	for _, root := range c.roots() {
		c.explore(root, splitColumn, func(next column) {
			tasks = append(tasks, branch{next, splitColumn, root.weight})
		})
	}
	return tasks
}

func (c queenCounter) countInParallel(workers int) CountResult {
	tasks := c.split()
	var (
		group sync.WaitGroup
		taken atomic.Int64
		mutex sync.Mutex // guards total, and calls of c.progress
		total = CountResult{Nodes: c.nodes, Stop: c.stopOr(Solved)}
	)
	for range min(workers, len(tasks)) {
		group.Go(func() {
			added := 0 // how many of this worker's nodes the total holds
			worker := queenCounter{newMeter(c.ctx, Search{Progress: func(nodes int) {
				mutex.Lock()
				defer mutex.Unlock()
				total.Nodes += nodes - added
				added = nodes
				if c.progress != nil {
					c.progress(total.Nodes)
				}
			}}), c.n}

			var count uint64
			for i := taken.Add(1); i <= int64(len(tasks)) && worker.stop == ""; i = taken.Add(1) {
				count += worker.count(tasks[i-1])
			}

			mutex.Lock()
			defer mutex.Unlock()
			total.Count += count
			total.Nodes += worker.nodes - added
			total.Stop = worker.stopOr(total.Stop)
		})
	}
	group.Wait()
	return total
}
