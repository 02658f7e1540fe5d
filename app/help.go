package app

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/evolve/evolve/ga/plugin"
	"github.com/evolve/evolve/internal/solve"
)

// examples is the Description of a command.
func (s *session) examples(commands ...string) string {
	var text strings.Builder
	for _, command := range commands {
		fmt.Fprintf(&text, "  %s %s\n", s.name, command)
	}
	return text.String()
}

// help keeps the flags in their order and under their headings, which the
// library's would sort by name.
func (s *session) help(path []*cli.Command) {
	l := line{path: path}
	command, name := l.command(), strings.Join(l.names(), " ")
	s.printf("%s: %s\n\nUsage: %s\n", name, command.Usage, strings.TrimSpace(name+" [flags] "+command.ArgsUsage))
	if command.UsageText != "" {
		s.printf("\n%s\n", command.UsageText)
	}
	if command.Description != "" {
		s.printf("\nExamples:\n%s", command.Description)
	}
	table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	for i, sub := range command.Subcommands {
		if i == 0 {
			fmt.Fprint(table, "\nCommands:\n")
		}
		fmt.Fprintf(table, "  %s\t%s\n", sub.Name, sub.Usage)
	}
	written := map[string]bool{hidden: true}
	for _, first := range flagsOf(command) {
		if written[first.heading] {
			continue
		}
		written[first.heading] = true
		fmt.Fprintf(table, "\n%s:\n", first.heading)
		for _, f := range flagsOf(command) {
			if f.heading == first.heading {
				writeFlag(table, f.plugin)
			}
		}
	}
	if len(path) == 1 {
		fmt.Fprintf(table, "\nSee \"%s COMMAND --help\" for a command's flags, and \"%[1]s --version\" for the version.\n", name)
	}
}

func writeFlag(table *tabwriter.Writer, f plugin.Flag) {
	usage := strings.ReplaceAll(f.Usage, "`", "")
	if f.Default != "" && f.Default != solve.None {
		usage += " (default: " + f.Default + ")"
	}
	fmt.Fprintf(table, "  %s\t%s\n", synopsis(f), usage)
	if len(f.Menu) > 0 {
		fmt.Fprintf(table, "  \t  %s\n", strings.Join(f.Menu.Names(), ", "))
	}
}

// synopsis is a flag with the name of its value.
func synopsis(f plugin.Flag) string {
	switch parts := strings.Split(f.Usage, "`"); {
	case f.Switch:
		return "--" + f.Name
	case len(parts) > 2:
		return "--" + f.Name + " " + parts[1]
	}
	return "--" + f.Name + " VALUE"
}
