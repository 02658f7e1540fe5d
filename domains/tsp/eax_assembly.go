package tsp

import (
	"math"
	"slices"
)

// assembly turns a parent into a trial child and back, at a cost that follows
// what changes and not the size of the tour.
type assembly struct {
	*atlas
	parent  *ring
	links   [][2]int32 // each city's two neighbours
	changes []change

	subtours subtours
	members  []int32 // of the subtour being joined
	member   []bool
}

// change adds an edge, with a count of +1, or removes one, with -1.
type change struct{ a, b, count int32 }

func (s *assembly) begin(parent *ring) {
	s.parent, s.changes = parent, s.changes[:0]
	s.links, s.member = resized(s.links, s.n), resized(s.member, s.n)
	for city := range int32(s.n) {
		s.restore(city)
	}
}

func (s *assembly) restore(city int32) {
	s.links[city] = [2]int32{s.parent.beside(city, before), s.parent.beside(city, after)}
}

func (s *assembly) undo() {
	for _, c := range s.changes {
		s.restore(c.a)
		s.restore(c.b)
	}
	s.changes = s.changes[:0]
}

// exchange replaces the parent's edges of a cycle, the first of which begins at
// cycle[first], with its others. It returns how much shorter the mended tour is.
func (s *assembly) exchange(cycle []int32, first int) (gain int64) {
	at := func(i int) int32 { return cycle[(i+len(cycle))%len(cycle)] }
	for i := first; i < len(cycle); i += 2 {
		previous, a, b, next := at(i-1), at(i), at(i+1), at(i+2)
		s.relink(a, b, previous)
		s.relink(b, a, next)
		s.changes = append(s.changes, change{a, b, -1}, change{b, next, +1})
		gain += s.distance(a, b) - s.distance(b, next)
	}
	for s.subtours.find(s.parent, s.changes); s.subtours.count > 1; {
		gain += s.join(s.subtours.smallest())
	}
	return gain
}

func (s *assembly) relink(city, old, fresh int32) {
	if links := &s.links[city]; links[0] == old {
		links[0] = fresh
	} else {
		links[1] = fresh
	}
}

// appendTour appends the cities of the subtour through start.
func (s *assembly) appendTour(cities []int32, start int32) []int32 {
	for previous, city := s.links[start][0], start; ; {
		cities = append(cities, city)
		previous, city = city, s.links[city][0]^s.links[city][1]^previous
		if city == start {
			return cities
		}
	}
}

func (s *assembly) write(child []int32) { s.appendTour(child[:0], s.parent.order[0]) }

// splice replaces the edges a–b and c–d by a–c and b–d.
type splice struct {
	a, b, c, d int32
	gain       int64
}

// join makes the cheapest splice from a city's subtour to another.
func (s *assembly) join(start int32) (gain int64) {
	s.members = s.appendTour(s.members[:0], start)
	for _, city := range s.members {
		s.member[city] = true
	}
	best := splice{gain: math.MinInt64}
	for _, a := range s.members {
		for _, c := range s.near[a] {
			if !s.member[c.city] {
				s.consider(&best, a, c.city)
			}
		}
	}
	if best.gain == math.MinInt64 {
		s.joinFromAfar(&best)
	}
	for _, city := range s.members {
		s.member[city] = false
	}
	a, b, c, d := best.a, best.b, best.c, best.d
	s.relink(a, b, c)
	s.relink(b, a, d)
	s.relink(c, d, a)
	s.relink(d, c, b)
	s.changes = append(s.changes, change{a, b, -1}, change{c, d, -1}, change{a, c, +1}, change{b, d, +1})
	s.subtours.merge(a, c)
	return best.gain
}

// joinFromAfar serves a cluster with no outsider nearby. Where the parent left
// the cluster, it can be left again.
func (s *assembly) joinFromAfar(best *splice) {
	for _, c := range s.changes {
		ends := []int32{c.a, c.b}
		if s.member[c.b] {
			slices.Reverse(ends)
		}
		if s.member[ends[0]] && !s.member[ends[1]] {
			s.consider(best, ends[0], ends[1])
		}
	}
}

// consider tries the splices of an edge at a with an edge at c.
func (s *assembly) consider(best *splice, a, c int32) {
	bs, ds, ac := s.links[a], s.links[c], s.distance(a, c)
	cd, ad := [2]int64{s.distance(c, ds[0]), s.distance(c, ds[1])}, [2]int64{s.distance(a, ds[0]), s.distance(a, ds[1])}
	for _, b := range bs {
		ab, bc := s.distance(a, b), s.distance(b, c)
		for i, d := range ds {
			if atMost := ab + cd[i] - ac; atMost > best.gain {
				if gain := atMost - s.distance(b, d); gain > best.gain {
					*best = splice{a, b, c, d, gain}
				}
			}
			if gain := ab + cd[i] - ad[i] - bc; gain > best.gain {
				*best = splice{a, b, d, c, gain}
			}
		}
	}
}
