//go:build linux

// Bench measures evolve beside pagmo, and how it scales. Run it from the
// module's folder on an idle machine, with g++ and libpagmo-dev installed:
//
//	go run ./bench
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"text/tabwriter"
)

func main() {
	rounds := flag.Int("rounds", 11, "run every program this many times, in turn")
	generations := flag.Int("gens", 40_000, "generations of each run beside pagmo")
	flag.Parse()
	if *rounds < 1 || *generations < 100 {
		log.Fatal("give at least 1 round and 100 generations")
	}
	if err := run(*rounds, *generations); err != nil {
		log.Fatal(err)
	}
}

func run(rounds, generations int) error {
	dir, err := os.MkdirTemp("", "evolve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built, err := build(dir)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintf(table, "Medians of %d rounds.\n\nwork\ta\tb\tresult\ttarget\n", rounds)
	for _, c := range comparisons(built, generations) {
		if c.unavailable {
			fmt.Fprintf(table, "%s\t\t\tnot on this machine\t%s\n", c.work, c.target)
			continue
		}
		measured, err := inTurn(c.a, c.b, rounds)
		if err != nil {
			return fmt.Errorf("%s: %w", c.work, err)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", c.work, c.judge.cells(measured), c.target)
	}
	return nil
}

// programs holds the paths of what is measured.
type programs struct{ pagmo, evolve, portable, onemax string }

func build(dir string) (programs, error) {
	in := func(name string) string { return filepath.Join(dir, name) }
	p := programs{in("pagmo"), in("evolve"), in("portable"), in("onemax")}
	for _, words := range [][]string{
		{"g++", "-std=c++17", "-O3", "-march=native", "-o", p.pagmo, "bench/pagmo/driver.cpp", "-lpagmo", "-lboost_serialization"},
		{"go", "build", "-o", p.evolve, "./cmd/evolve"},
		{"go", "build", "-tags", "purego", "-o", p.portable, "./cmd/evolve"},
		{"go", "build", "-o", p.onemax, "./bench/onemax"},
	} {
		if output, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
			return p, fmt.Errorf("%s failed (%w): run this from the module's folder, with g++ and libpagmo-dev installed\n%s", words[0], err, output)
		}
	}
	return p, nil
}
