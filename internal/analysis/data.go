// Package analysis turns a study's runs into a table and verdicts.
package analysis

import (
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
)

// Data is a study's configurations with the runs that have finished.
type Data struct {
	Domain string
	// Command repeats the study. It is quoted for a shell.
	Command string
	// Axes are the flags that vary.
	Axes    []string
	Configs []Config
}

// Config is one method on one instance.
type Config struct {
	// Name is unique. Method and Instance are its two parts: configurations with
	// one Instance are compared, and those with one Method are pooled.
	Name, Method, Instance string
	// Title describes the instance.
	Title string
	// Values has the configuration's value on each axis, or "" where it has none.
	Values []string
	// Command repeats one run once a seed is added. It is quoted for a shell.
	Command string

	// Genetic solvers count evaluations, and the others nodes.
	Genetic bool
	// Deterministic solvers run once.
	Deterministic bool
	Minimize      bool
	// Target is nil if the problem has none.
	Target *float64
	// Impossible is the theorem's reason why there is no solution, or "".
	Impossible string
	// Limits says in words what budget each run had.
	Limits string
	// Blank draws the instance, with its start as a Path of one place if it has
	// one. It is nil if the domain draws none.
	Blank func() plugin.Picture

	// Planned is the number of runs of the complete study.
	Planned int
	Runs    []Run
}

// Run is a finished run.
type Run struct {
	Seed   uint64
	Solved bool
	Stop   ga.Stop
	// Fitness is NaN if nothing was evaluated.
	Fitness                                 float64
	Generations, Evaluations, BestAt, Nodes int
	Seconds                                 float64
	Improvements                            []Improvement
}

// Improvement is a new best fitness, with the evaluation that found it.
type Improvement struct {
	Evaluation int
	Fitness    float64
}
