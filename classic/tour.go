package classic

// Tour asks for a knight's path over every square of a board.
type Tour struct {
	Board Board
	Start Square
	// Closed asks that the last square be a knight's move from the first.
	Closed bool
}

// Validate returns an error if the board is not valid or the start is off it.
func (t Tour) Validate() error { return t.Board.require(t.Start) }

// TourResult is how a search for a tour ended.
type TourResult struct {
	// Path is the tour if Stop is Solved, and otherwise the longest path seen.
	// It always holds the start, and may cover the board yet fail to close.
	Path []Square
	// Nodes counts the moves made, those taken back too.
	Nodes int
	Stop  Stop
}
