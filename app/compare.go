package app

import "github.com/urfave/cli/v2"

func (s *session) compareCommand() *cli.Command { return &cli.Command{Name: "compare"} }
func (s *session) reportCommand() *cli.Command  { return &cli.Command{Name: "report"} }
