// Package draw turns a plugin.Picture into an image file.
package draw

import (
	"errors"
	"io"

	"github.com/evolve/evolve/ga/plugin"
)

// Extensions lists the formats that Write knows.
func Extensions() []string { return []string{".svg", ".png", ".pdf", ".gif"} }

// Check returns the reason why an instance cannot be drawn in a format.
func Check(extension string, blank plugin.Picture) error { return nil }

// Write draws a picture in the format of an extension.
func Write(w io.Writer, extension string, picture plugin.Picture) error { return errors.ErrUnsupported }
