// Package evolve is the root of a genetic-algorithm framework, and has no API of
// its own. Begin with package ga for the engine, or with package app to give a
// problem of your own the whole command line.
package evolve
