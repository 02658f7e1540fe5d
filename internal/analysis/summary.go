package analysis

import (
	"errors"
	"io"
)

// Summary is a study's table and verdicts.
type Summary struct {
	Data *Data
}

// Summarize computes the table and the verdicts.
func Summarize(data *Data) *Summary { return &Summary{Data: data} }

// WriteText writes the summary for a terminal of 100 columns.
func (s *Summary) WriteText(io.Writer) error { return errors.ErrUnsupported }

// WriteJSON writes the summary as one object on one line.
func (s *Summary) WriteJSON(io.Writer) error { return errors.ErrUnsupported }
