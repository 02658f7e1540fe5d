version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    gocritic:
      disabled-checks:
        - mapKey # tests have untidy input as keys
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
formatters:
  enable:
    - gofmt
