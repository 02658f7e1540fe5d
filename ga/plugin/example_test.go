package plugin_test

import (
	"fmt"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/op"
	"github.com/evolve/evolve/ga/plugin"
)

// An entry makes an operator usable by name, with checked parameters.
func Example() {
	operators := plugin.VectorOperators[int, uint8]()
	operators.Selectors = append(operators.Selectors, plugin.Entry[int, ga.Selector]{
		Name: "percent", Summary: "only the best few percent breed",
		Params: []plugin.Param{plugin.Int("best", 10, "the percentage")},
		New: func(_ int, p plugin.Params) (ga.Selector, error) {
			return op.Truncation{Share: float64(p.Int("best")) / 100}, nil
		},
	})
	selector, _ := operators.Selectors.Build(0, "percent:best=25")
	fmt.Printf("%#v\n", selector)
	_, err := operators.Selectors.Build(0, "percent:best=many")
	fmt.Println(err)
	// Output:
	// op.Truncation{Share:0.25}
	// best=many: give a whole number
}
