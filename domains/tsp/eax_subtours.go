package tsp

import "slices"

// subtours knows which cities hang together once some edges of a tour have been
// exchanged. The removed edges cut the tour into pieces, and the added ones join
// the pieces into sets.
type subtours struct {
	tour   *ring
	ends   []int32 // the last place of each piece, in order; the first piece wraps round
	pieces []piece
	count  int
}

// piece is a node of a union-find forest. size is kept for roots.
type piece struct{ root, size int }

func (s *subtours) find(tour *ring, changes []change) {
	s.tour, s.ends, s.pieces = tour, s.ends[:0], s.pieces[:0]
	for _, c := range changes {
		if c.count < 0 && tour.beside(c.a, after) == c.b {
			s.ends = append(s.ends, tour.place[c.a])
		} else if c.count < 0 {
			s.ends = append(s.ends, tour.place[c.b])
		}
	}
	slices.Sort(s.ends)
	previous := int(s.ends[len(s.ends)-1]) - len(tour.order)
	for i, end := range s.ends {
		s.pieces, previous = append(s.pieces, piece{i, int(end) - previous}), int(end)
	}
	s.count = len(s.pieces)
	for _, c := range changes {
		if c.count > 0 {
			s.merge(c.a, c.b)
		}
	}
}

func (s *subtours) rootOf(city int32) int {
	i, _ := slices.BinarySearch(s.ends, s.tour.place[city])
	for i %= len(s.ends); s.pieces[i].root != i; i = s.pieces[i].root {
		s.pieces[i].root = s.pieces[s.pieces[i].root].root
	}
	return i
}

// merge notes that two cities hang together.
func (s *subtours) merge(a, b int32) {
	if from, into := s.rootOf(a), s.rootOf(b); from != into {
		s.pieces[from].root = into
		s.pieces[into].size += s.pieces[from].size
		s.count--
	}
}

// smallest returns a city of the smallest subtour.
func (s *subtours) smallest() (city int32) {
	least := len(s.tour.order)
	for i, p := range s.pieces {
		if p.root == i && p.size < least {
			city, least = s.tour.order[s.ends[i]], p.size
		}
	}
	return city
}
