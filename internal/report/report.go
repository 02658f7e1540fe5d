// Package report writes a study's summary as a file: a page, a figure or a table.
package report

import (
	"errors"
	"io"

	"github.com/evolve/evolve/internal/analysis"
)

// Usage describes the files that Write makes, for the help of --out.
const Usage = "write `FILE`: a report (.html), a table (.md, .tex, .txt, .json), every improvement (.csv), " +
	"or figures (.svg, .pdf, .png; a name that ends in convergence, ecdf, boxes, pairs or starts gives that one alone)"

// Check says why a study cannot be written under a file name. It reads only
// the configurations, so it can be asked before any run.
func Check(string, *analysis.Data) error { return nil }

// Write writes what the file name asks for.
func Write(io.Writer, string, *analysis.Summary) error { return errors.ErrUnsupported }
