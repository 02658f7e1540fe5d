package classic

import "testing"

func TestParseBoard(t *testing.T) {
	for text, want := range map[string]Board{"8": {8, 8}, "5x6": {5, 6}, " 5 X 6 ": {5, 6}, "3×4": {3, 4}, "5000": {5000, 5000}} {
		if got, err := ParseBoard(text); got != want || err != nil {
			t.Errorf("ParseBoard(%q) = %v, %v", text, got, err)
		}
	}
	for part, texts := range map[string][]string{
		"not a size": {"", "x", "5x", "5x6x7", "eight", "8.5"},
		"no squares": {"0", "-1", "5x0"},
		"too large":  {"5001", "4294967296", "99999999999999999999x1"},
	} {
		for _, text := range texts {
			_, err := ParseBoard(text)
			wantError(t, err, part)
		}
	}
}

func TestSquareNames(t *testing.T) {
	for name, s := range map[string]Square{
		"a1": {0, 0}, "h8": {7, 7}, "z9": {25, 8}, "aa1": {26, 0}, "ab10": {27, 9},
		"zz1": {701, 0}, "aaa1000": {702, 999}, "-1,2": {-1, 2},
	} {
		if got, err := ParseSquare(name); got != s || err != nil || s.String() != name {
			t.Errorf("%q reads as %#v, %v, and %#v prints as %v", name, got, err, s, s)
		}
	}
	for _, text := range []string{"B3", " b3 ", "1,2", "1, 2"} {
		if got, err := ParseSquare(text); got != (Square{1, 2}) || err != nil {
			t.Errorf("ParseSquare(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "a", "1", "a0", "a-1", "a+1", "a 1", "1a", "a1b", "1,", "1,2,3", "é1", "aaaaaaaaaaaaaaa1"} {
		_, err := ParseSquare(text)
		wantError(t, err, "not a square")
	}
	_, err := Board{8, 8}.ParseSquare("z9")
	wantError(t, err, "z9 is off the 8x8 board: choose a square from a1 to h8")
}

func FuzzParseSquare(f *testing.F) {
	for _, text := range []string{"a1", "ZZ99", "3,4"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Board{5000, 5000}.ParseSquare(text)
		if err != nil {
			return
		}
		if again, err := ParseSquare(s.String()); again != s || err != nil {
			t.Errorf("%q is %v, which reads as %v, %v", text, s, again, err)
		}
	})
}

func TestDirections(t *testing.T) {
	names := []string{"up-right", "right-up", "right-down", "down-right", "down-left", "left-down", "left-up", "up-left"}
	for i, to := range []Square{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
		d, origin := Direction(i+1), Square{}
		found, ok := origin.DirectionTo(to)
		if origin.Move(d) != to || to.Move(d.Opposite()) != origin || !ok || found != d || d.String() != names[i] {
			t.Errorf("direction %d, %v, is not the move to %v", i+1, d, to)
		}
	}
	if d, ok := (Square{}).DirectionTo(Square{1, 1}); ok {
		t.Errorf("a1 to b2 is %v", d)
	}
}
