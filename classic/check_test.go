package classic

import "testing"

func TestCheckTour(t *testing.T) {
	const open = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3"
	if closed, err := CheckTour(Board{4, 3}, squares(t, open)); closed || err != nil {
		t.Errorf("open tour: closed %t, error %v", closed, err)
	}
	if closed, err := CheckTour(Board{1, 1}, squares(t, "a1")); closed || err != nil {
		t.Errorf("one square: closed %t, error %v", closed, err)
	}
	for path, want := range map[string]string{
		"":           "visits 0 of 12 squares",
		"a1 c2":      "visits 2 of 12 squares: b1 is never visited",
		"a1 c2 e3":   "step 3, e3, is off the 4x3 board",
		"-1,0":       "step 1, -1,0, is off",
		"a1 b2":      "step 2, from a1 to b2, is not a knight's move",
		"a1 c2 a1":   "step 3 returns to a1, already visited at step 1",
		open + " c1": "step 13 returns to c1",
	} {
		_, err := CheckTour(Board{4, 3}, squares(t, path))
		wantError(t, err, want)
	}
	_, err := CheckTour(Board{}, nil)
	wantError(t, err, "no squares")
}

func TestCheckQueens(t *testing.T) {
	if err := CheckQueens(4, []int{1, 3, 0, 2}); err != nil {
		t.Error(err)
	}
	for want, rows := range map[string][]int{
		"a1 and b2 attack each other along a diagonal": {0, 1, 2, 3},
		"a3 and b2 attack each other along a diagonal": {2, 1, 3, 0},
		"a2 and c2 attack each other along a row":      {1, 3, 1, 2},
		"b5 is off the 4x4 board":                      {1, 4, 0, 2},
		"0,-1 is off":                                  {-1, 3, 0, 2},
		"is 3, not 4":                                  {1, 3, 0},
	} {
		wantError(t, CheckQueens(4, rows), want)
	}
}
