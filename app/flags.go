package app

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
	"github.com/evolve/evolve/internal/solve"
)

// flag is the one kind of flag. It keeps each value as it was typed, since the
// library's lists would split them at commas.
type flag struct {
	*cli.GenericFlag
	plugin  plugin.Flag
	heading string // in the help
	// axis marks a study's setting, which may repeat although it is no list.
	axis bool
}

// hidden is the heading of flags that the help leaves out.
const hidden = ""

type values []string

func (v *values) Set(value string) error {
	*v = append(*v, value)
	return nil
}

func (v *values) String() string { return strings.Join(*v, " ") }

func newFlag(f plugin.Flag, heading string, axis bool) *flag {
	return &flag{&cli.GenericFlag{Name: f.Name, Value: new(values)}, f, heading, axis}
}

func flagsUnder(heading string, described ...plugin.Flag) (flags []cli.Flag) {
	for _, f := range described {
		flags = append(flags, newFlag(f, heading, false))
	}
	return flags
}

func flagsOf(command *cli.Command) (flags []*flag) {
	for _, f := range command.Flags {
		if ours, ok := f.(*flag); ok {
			flags = append(flags, ours)
		}
	}
	return flags
}

// settingFlags returns the flags that can change a domain's results.
func settingFlags(d *solve.Domain, axes bool) (flags []cli.Flag) {
	heading := func(f solve.Flag) string {
		switch {
		case f.Limit:
			return "Limits"
		case f.Scope == solve.Population || f.Scope == solve.Evolution:
			return "Genetic algorithm"
		}
		return "Problem and solver"
	}
	for _, f := range d.Flags {
		f.Default = d.Default(f)
		flags = append(flags, newFlag(f.Flag, heading(f), axes))
	}
	return flags
}

var (
	jsonFlag    = plugin.Flag{Name: "json", Usage: "print the result as one JSON object", Switch: true}
	openFlag    = plugin.Flag{Name: "open", Usage: "show each --out file in the default browser or viewer", Switch: true}
	workersFlag = plugin.Flag{Name: "workers", Usage: "use `N` cores; it never changes a result (default: all, unless the preset says otherwise)"}
)

// given is the flags of a command line.
type given struct{ *cli.Context }

func (g given) all(name string) []string {
	if typed, ok := g.Generic(name).(*values); ok {
		return *typed
	}
	return nil
}

func (g given) has(name string) bool { return len(g.all(name)) > 0 }

func (g given) text(name string) string {
	if all := g.all(name); len(all) > 0 {
		return all[len(all)-1]
	}
	return ""
}

func (g given) on(name string) bool { return g.text(name) == "true" }

// input returns some flags with their defaults filled in.
func (g given) input(flags ...plugin.Flag) plugin.Input {
	in := plugin.Input{Args: g.Args().Slice(), Flags: map[string]string{}, Lists: map[string][]string{}}
	for _, f := range flags {
		if f.Repeats {
			in.Lists[f.Name] = g.all(f.Name)
		} else {
			in.Flags[f.Name] = cmp.Or(g.text(f.Name), f.Default)
		}
	}
	return in
}

// number returns a flag's whole number, or otherwise if it was not given.
func (g given) number(name string, otherwise, least, most int) (int, error) {
	if !g.has(name) {
		return otherwise, nil
	}
	return g.input(plugin.Flag{Name: name}).Int(name, least, most)
}

func (g given) workers(preset int) (int, error) {
	return g.number("workers", cmp.Or(preset, min(runtime.GOMAXPROCS(0), ga.MaxWorkers)), 1, ga.MaxWorkers)
}

func (g given) seed(otherwise uint64) (uint64, error) {
	if !g.has("seed") {
		return otherwise, nil
	}
	return parseSeed(g.text("seed"))
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("--seed %s: give a whole number from 0 to 2^64-1", text)
	}
	return seed, nil
}

// settings returns those of a domain's flags that were given.
func (g given) settings(d *solve.Domain) solve.Settings {
	s := solve.Settings{Args: g.Args().Slice()}.Clone()
	for _, f := range d.Flags {
		if g.has(f.Name) && f.Repeats {
			s.Lists[f.Name] = g.all(f.Name)
		} else if g.has(f.Name) {
			s.Flags[f.Name] = g.text(f.Name)
		}
	}
	return s
}

// needArgs checks that there is an argument for each word of the command's usage.
func (g given) needArgs() error {
	names, args := strings.Fields(g.Command.ArgsUsage), g.Args().Slice()
	usage := strings.Join(slices.Concat([]string{g.Command.HelpName}, names), " ")
	switch {
	case len(args) > len(names):
		return fmt.Errorf("unexpected argument %q: write %s", args[len(names)], usage)
	case len(args) < len(names):
		return fmt.Errorf("%s is missing: write %s", names[len(args)], usage)
	}
	return nil
}
