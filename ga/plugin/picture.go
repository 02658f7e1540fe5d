package plugin

// Picture describes a solution for drawing.
type Picture struct {
	Title string
}

// Move is one push or pop of a search.
type Move struct {
	Pop bool
}
