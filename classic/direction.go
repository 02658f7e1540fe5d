package classic

import "fmt"

// Direction is one of the knight's eight moves, numbered clockwise from 1.
type Direction uint8

// The directions are named with the longer leg first.
const (
	UpRight Direction = iota + 1
	RightUp
	RightDown
	DownRight
	DownLeft
	LeftDown
	LeftUp
	UpLeft
)

var directions = [8]struct {
	dx, dy int
	name   string
}{
	{+1, +2, "up-right"},
	{+2, +1, "right-up"},
	{+2, -1, "right-down"},
	{+1, -2, "down-right"},
	{-1, -2, "down-left"},
	{-2, -1, "left-down"},
	{-2, +1, "left-up"},
	{-1, +2, "up-left"},
}

// Delta returns what the move adds to X and Y. It panics unless d is 1 to 8.
func (d Direction) Delta() (dx, dy int) { return directions[d-1].dx, directions[d-1].dy }

// Opposite returns the direction that takes the move back.
func (d Direction) Opposite() Direction { return (d+3)%8 + 1 }

// String returns a name such as "up-right".
func (d Direction) String() string {
	if d < UpRight || d > UpLeft {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return directions[d-1].name
}

// Move returns the square that a knight reaches from s, on a board or off it.
func (s Square) Move(d Direction) Square {
	dx, dy := d.Delta()
	return Square{s.X + dx, s.Y + dy}
}

// DirectionTo returns the knight's move from s to another square, if there is
// one.
func (s Square) DirectionTo(to Square) (Direction, bool) {
	for d := UpRight; d <= UpLeft; d++ {
		if s.Move(d) == to {
			return d, true
		}
	}
	return 0, false
}
