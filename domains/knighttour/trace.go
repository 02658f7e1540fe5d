package knighttour

import (
	"iter"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/ga/plugin"
)

// tracer turns a classic solver's events into moves for the player.
type tracer struct {
	board classic.Board
	ranks bool
	trace func(plugin.Move) bool

	path    []classic.Square
	visited []bool
	options []plugin.Option
}

func (t *tracer) observe(event classic.Event) (more bool) {
	move := plugin.Move{Pop: event.Undo, Place: t.board.Index(event.Square)}
	if event.Undo {
		t.path = t.path[:len(t.path)-1]
	} else {
		if t.ranks && len(t.path) > 0 {
			move.Options = t.rank(t.path[len(t.path)-1])
		}
		t.path = append(t.path, event.Square)
	}
	t.visited[move.Place] = !event.Undo
	return t.trace(move)
}

// rank returns the legal moves from a square, with their onward moves.
func (t *tracer) rank(from classic.Square) []plugin.Option {
	t.options = t.options[:0]
	for to := range t.exits(from) {
		option := plugin.Option{Place: t.board.Index(to)}
		for range t.exits(to) {
			option.Score++
		}
		t.options = append(t.options, option)
	}
	return t.options
}

func (t *tracer) exits(from classic.Square) iter.Seq[classic.Square] {
	return func(yield func(classic.Square) bool) {
		for d := classic.UpRight; d <= classic.UpLeft; d++ {
			if to := from.Move(d); t.board.Contains(to) && !t.visited[t.board.Index(to)] && !yield(to) {
				return
			}
		}
	}
}
