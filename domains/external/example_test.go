package external_test

import (
	"context"
	"os"

	"github.com/evolve/evolve/app"
	"github.com/evolve/evolve/domains/external"
)

// The domain is a command, for package app. Its variables are checked before
// any program is started.
func Example() {
	program := app.Program{Domains: []app.Domain{app.Use(external.Domain())}, Stderr: os.Stdout}
	program.Run(context.Background(), []string{"evolve", "optimize", "--var", "x=real:5..-5", "--", "python3", "score.py"})
	// Output: evolve: --var x=real:5..-5: the range runs backward: write the lower end first
}
