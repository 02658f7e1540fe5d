// Package plugin is what a domain or an operator gives to be usable by name.
//
// A [Domain] is plain data. Handed to package app, it gets the whole command
// line: flags, presets, checkpoints, studies, pictures and reports. Operators
// and solvers are entries of a [Catalog], so adding one to an existing domain
// is an append. Nothing is registered globally.
package plugin
