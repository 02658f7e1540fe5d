package plugin

// Picture describes a solution for drawing, as an image or in the player. It is
// made of places: the squares of a board, numbered y×Columns+x from the lower
// left, or else the indices of Points.
type Picture struct {
	// Title defaults to the instance's. Caption says what is shown.
	Title, Caption string

	// Columns and Rows make the ground a chessboard.
	Columns, Rows int
	// Points make it a plane, with y upward.
	Points []Point

	// Path is places in the order visited. Closed joins its last to its first.
	Path   []int
	Closed bool
	// Piece stands on each of Pieces, and on the end of the Path.
	Piece  Piece
	Pieces []int
	// Labels, if set, has a short text for each place. Otherwise the squares of
	// a Path are numbered.
	Labels []string

	// Missed places and Conflicts between two places are drawn as faults.
	Missed    []int
	Conflicts [][2]int
}

// Point is a place on the plane.
type Point struct{ X, Y float64 }

// Piece is a figure that stands on a square.
type Piece string

// The pieces that can be drawn. With a Queen, a search's stack is replayed as
// pieces; otherwise as a path.
const (
	Knight Piece = "knight"
	Queen  Piece = "queen"
)

// Move is one push or pop of a search's stack of places.
type Move struct {
	Pop   bool
	Place int
	// Options are the places that a push was chosen from, if the solver ranks
	// them. They are valid only during the call.
	Options []Option
}

// Option is a place with the figure that a solver ranks it by.
type Option struct{ Place, Score int }
