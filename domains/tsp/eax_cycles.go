package tsp

import "github.com/evolve/evolve/ga"

// cycles parts the edges that two tours do not share into AB-cycles, whose edges
// are from each tour in turn.
type cycles struct {
	// all has each cycle's cities. The edge from its first to its second is the
	// first tour's.
	all [][]int32

	cities []int32 // behind all
	unused [][2]edges
	// path is a walk whose edge i is from tour i%2. seenAt has, for a city on it
	// and either parity, its place plus one.
	path   []int32
	seenAt [][2]int32
	starts []int32
}

// edges is the other ends of up to two edges of a city.
type edges struct {
	ends  [2]int32
	count int
}

func (e *edges) remove(end int32) {
	if e.count--; e.ends[0] == end {
		e.ends[0] = e.ends[1]
	}
}

func (c *cycles) find(tours *[2]ring, r *ga.Rand) {
	n := len(tours[0].order)
	c.all, c.cities, c.starts = c.all[:0], resized(c.cities, 2*n)[:0], c.starts[:0]
	c.unused, c.seenAt = resized(c.unused, n), resized(c.seenAt, n)
	for city := range int32(n) {
		c.unused[city], c.seenAt[city] = [2]edges{}, [2]int32{}
		for tour := range 2 {
			for side := range 2 {
				if e, end := &c.unused[city][tour], tours[tour].beside(city, side); !tours[1-tour].joins(city, end) {
					e.ends[e.count] = end
					e.count++
				}
			}
		}
		if c.unused[city][0].count > 0 {
			c.starts = append(c.starts, city)
		}
	}
	ga.Shuffle(r, c.starts)
	for _, start := range c.starts {
		c.walkFrom(start, r)
	}
}

// walkFrom walks at random, and cuts a cycle off whenever the path closes one.
func (c *cycles) walkFrom(start int32, r *ga.Rand) {
	c.path, c.seenAt[start][0] = append(c.path[:0], start), 1
	for len(c.path) > 1 || c.unused[start][0].count > 0 {
		city, tour := c.path[len(c.path)-1], (len(c.path)-1)%2
		choices := &c.unused[city][tour]
		next := choices.ends[r.IntN(choices.count)]
		choices.remove(next)
		c.unused[next][tour].remove(city)
		if seen := &c.seenAt[next][1-tour]; *seen > 0 {
			c.cutOff(int(*seen) - 1)
		} else {
			c.path = append(c.path, next)
			*seen = int32(len(c.path))
		}
	}
	c.seenAt[start][0] = 0
}

func (c *cycles) cutOff(from int) {
	first := len(c.cities)
	if c.cities = append(c.cities, c.path[from+from%2:]...); from%2 == 1 {
		c.cities = append(c.cities, c.path[from])
	}
	c.all = append(c.all, c.cities[first:])
	for i := from + 1; i < len(c.path); i++ {
		c.seenAt[c.path[i]][i%2] = 0
	}
	c.path = c.path[:from+1]
}
