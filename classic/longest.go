package classic

// longest remembers the tallest that a stack has been, which is a search's
// best so far. It copies only what has changed since the last record, so a
// deep search does not turn quadratic.
type longest[T any] struct {
	saved  []T
	shared int // saved and the stack agree on this many items
}

// beforeCut must be called before the stack loses or changes the items from
// index keep on.
func (l *longest[T]) beforeCut(stack []T, keep int) {
	if len(stack) > len(l.saved) {
		l.saved = append(l.saved[:l.shared], stack[l.shared:]...)
		l.shared = len(stack)
	}
	l.shared = min(l.shared, keep)
}

// of returns the record, or the stack itself if that is as tall.
func (l *longest[T]) of(stack []T) []T {
	if len(stack) >= len(l.saved) {
		return stack
	}
	return l.saved
}
