package solve

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/evolve/evolve/ga/plugin"
	"github.com/evolve/evolve/internal/suggest"
	"github.com/evolve/evolve/internal/textfile"
)

// Settings is what a single run's command line holds, less the seed and the
// output. A switch is "true" or "false".
type Settings struct {
	Args  []string            `json:"args,omitempty"`
	Flags map[string]string   `json:"flags,omitempty"`
	Lists map[string][]string `json:"lists,omitempty"`
	// Files has the text of files by their paths. One that is here is not read again.
	Files map[string]string `json:"files,omitempty"`
	// ReadFile reads the others. If nil, they are read from the disk.
	ReadFile func(path string) (string, error) `json:"-"`
}

// Clone returns a copy whose maps exist and can be changed freely.
func (s Settings) Clone() Settings {
	clone := Settings{s.Args, map[string]string{}, map[string][]string{}, map[string]string{}, s.ReadFile}
	maps.Copy(clone.Flags, s.Flags)
	maps.Copy(clone.Lists, s.Lists)
	maps.Copy(clone.Files, s.Files)
	return clone
}

// input keeps in s.Files whatever is read through it.
func (s Settings) input() plugin.Input {
	read := s.ReadFile
	if read == nil {
		read = textfile.ReadFile
	}
	return plugin.Input{Args: s.Args, Flags: s.Flags, Lists: s.Lists, ReadFile: func(path string) (string, error) {
		if text, known := s.Files[path]; known {
			return text, nil
		}
		text, err := read(path)
		if err == nil {
			s.Files[path] = text
		}
		return text, err
	}}
}

// Name returns the name in a spec.
func Name(spec string) string {
	name, _, _ := strings.Cut(spec, ":")
	return strings.ToLower(strings.TrimSpace(name))
}

// Words returns the settings as the words of a command line, after the domain's
// name. The extra words go with the flags.
func (d *Domain) Words(s Settings, extra ...string) []string {
	var flags []string
	for _, flag := range d.Flags {
		switch value, given := s.Flags[flag.Name]; {
		case flag.Switch && value == "true":
			flags = append(flags, "--"+flag.Name)
		case flag.Switch && given:
			flags = append(flags, "--"+flag.Name+"="+value)
		case given:
			flags = append(flags, "--"+flag.Name, value)
		}
		for _, value := range s.Lists[flag.Name] {
			flags = append(flags, "--"+flag.Name, value)
		}
	}
	dashed := func(arg string) bool { return arg != "-" && strings.HasPrefix(arg, "-") }
	if strings.HasPrefix(d.Args, "--") || slices.ContainsFunc(s.Args, dashed) {
		return slices.Concat(flags, extra, []string{"--"}, s.Args)
	}
	return slices.Concat(s.Args, flags, extra)
}

// All returns the values that "all" stands for in a flag, given the other
// settings, or nil if the flag has no such meaning.
func (d *Domain) All(name string, s Settings) ([]string, error) {
	flag, _ := d.Flag(name)
	if flag.All == nil {
		return nil, nil
	}
	s = s.Clone()
	delete(s.Flags, name)
	s, _, err := d.resolve(s)
	if err != nil {
		return nil, err
	}
	return flag.All(s.input())
}

// resolve gives every flag a value: the given one, the preset's or the default.
func (d *Domain) resolve(given Settings) (Settings, plugin.Preset, error) {
	preset, err := d.presetOf(given)
	if err != nil {
		return given, preset, err
	}
	if err := d.checkGiven(given); err != nil {
		return given, preset, err
	}
	s := given.Clone()
	if _, hasGens := s.Flags["gens"]; !hasGens && s.Flags["evals"] != "" && s.Flags["evals"] != None {
		s.Flags["gens"] = None
	}
	for _, flag := range d.Flags {
		if flag.Repeats {
			continue
		}
		value, known := s.Flags[flag.Name]
		if !known {
			if value, known = preset.Flags[flag.Name]; !known {
				value = flag.Default
			}
		}
		if !known && flag.Name == "offspring" {
			value = s.Flags["pop"]
		}
		if s.Flags[flag.Name], err = flag.Resolve(value); err != nil {
			return given, preset, &FlagError{flag.Name, value, err}
		}
	}
	return s, preset, nil
}

func (d *Domain) presetOf(given Settings) (plugin.Preset, error) {
	name, chosen := given.Flags["preset"]
	for _, preset := range d.Presets {
		if !chosen || preset.Name == Name(name) {
			return preset, nil
		}
	}
	if chosen {
		return plugin.Preset{}, &FlagError{"preset", name, fmt.Errorf("unknown preset: %s", suggest.Hint(name, presetMenu(d.Presets).Names()))}
	}
	return plugin.Preset{}, nil
}

func (d *Domain) checkGiven(given Settings) error {
	if d.Args == "" && len(given.Args) > 0 {
		return fmt.Errorf("unexpected argument %q: %s takes only flags, each written as --name value", given.Args[0], d.Name)
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(given.Flags)), slices.Sorted(maps.Keys(given.Lists))) {
		if _, known := d.Flag(name); !known {
			return fmt.Errorf("%s has no flag --%s", d.Name, name)
		}
	}
	return nil
}

// Resolve returns the one spelling of a value, as far as the flag alone can tell.
func (f Flag) Resolve(value string) (string, error) {
	value = strings.TrimSpace(value)
	switch {
	case f.Switch:
		on, err := strconv.ParseBool(value)
		if err != nil && value != "" {
			return "", fmt.Errorf("it is a switch: write --%s alone", f.Name)
		}
		return strconv.FormatBool(on), nil
	case f.Limit && strings.EqualFold(value, None):
		return None, nil
	case f.numeric:
		return plainNumber(value), nil
	case f.Menu == nil:
		return value, nil
	case f.Name == "restart" && value != "" && strings.Trim(value, "-0123456789") == "":
		value = "stall:after=" + value
	}
	specs := f.specs(value)
	for i, spec := range specs {
		var err error
		if specs[i], err = f.Menu.Resolve(spec); err != nil {
			return "", err
		}
	}
	return strings.Join(specs, "+"), nil
}

// specs splits a chain of mutations. A "+" before a digit belongs to a number.
func (f Flag) specs(value string) []string {
	if f.Name != "mutation" {
		return []string{value}
	}
	var specs []string
	for i, part := range strings.Split(value, "+") {
		if i > 0 && part != "" && part[0] >= '0' && part[0] <= '9' {
			specs[len(specs)-1] += "+" + part
		} else {
			specs = append(specs, part)
		}
	}
	return specs
}

// plainNumber spells 1e6, 0.50 and 007 as 1000000, 0.5 and 7. Anything else is
// left for the flag's reader to refuse.
func plainNumber(value string) string {
	if whole, err := strconv.Atoi(value); err == nil {
		return strconv.Itoa(whole)
	}
	if number, err := strconv.ParseFloat(value, 64); err == nil && number > -1e18 && number < 1e18 {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return value
}

// FlagError is a flag's value that cannot work.
type FlagError struct {
	Flag, Value string
	Err         error
}

func (e *FlagError) Error() string { return fmt.Sprintf("--%s %s: %v", e.Flag, e.Value, e.Err) }

func (e *FlagError) Unwrap() error { return e.Err }
