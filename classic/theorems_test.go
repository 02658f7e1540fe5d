package classic

import "testing"

// The theorems are checked against exhaustive search: they must never rule out
// a tour that exists, and must rule out every board that has none.
func TestTheoremsAgreeWithSearch(t *testing.T) {
	for _, b := range boards(1, 5, 12) {
		if b.Squares() > 30 {
			continue
		}
		for _, closed := range []bool{false, true} {
			exists, allowed := false, false
			for _, tour := range everyStart(b, closed) {
				w := newWalk(tour, newMeter(t.Context(), Search{}))
				depthFirst{walk: w, prune: true}.findTour()
				why := tour.Impossible()
				if w.solved() && why != nil {
					t.Errorf("%+v exists, but: %v", tour, why)
				}
				exists, allowed = exists || w.solved(), allowed || why == nil
			}
			if exists != allowed {
				t.Errorf("%v, closed %t: exists %t, allowed %t", b, closed, exists, allowed)
			}
		}
	}
}

func TestTheoremsGiveReasons(t *testing.T) {
	for want, tour := range map[string]Tour{
		"single line":             {Board: Board{1, 5}},
		"side of 2":               {Board: Board{9, 2}},
		"centre":                  {Board: Board{3, 3}},
		"4x4 board has no tour":   {Board: Board{4, 4}},
		"corners' colour":         {Board: Board{5, 5}, Start: Square{1, 0}},
		"last of the four lines":  {Board: Board{9, 4}, Start: Square{0, 1}},
		"even number of squares":  {Board: Board{7, 7}, Closed: true},
		"board with a side of 4":  {Board: Board{4, 20}, Closed: true},
		"rules out 3x4, 3x6 and ": {Board: Board{8, 3}, Closed: true},
	} {
		wantError(t, tour.Impossible(), want)
	}
	wantError(t, QueensImpossible(2), "2 queens cannot be placed")
	wantError(t, QueensImpossible(3), "3 queens cannot be placed")
}
