// Package player records a run and writes it as one page that plays it back.
package player

import (
	"errors"
	"io"

	"github.com/evolve/evolve/ga/plugin"
	"github.com/evolve/evolve/internal/solve"
)

// Recorder follows one run.
type Recorder struct{}

// NewRecorder returns a recorder for a job, or the reason why it can have no page.
func NewRecorder(job *solve.Job) (*Recorder, error) { return &Recorder{}, nil }

// Attach has a run with these options recorded.
func (r *Recorder) Attach(options *solve.Options) {}

// Write writes the page. summary is the verdict and the cost, a line each.
func (r *Recorder) Write(w io.Writer, result *solve.Result, summary []string, command string) error {
	return errors.ErrUnsupported
}

// WritePicture writes the page of a picture that came from no run.
func WritePicture(w io.Writer, picture plugin.Picture, summary []string) error {
	return errors.ErrUnsupported
}
