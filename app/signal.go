package app

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// A signal's exit code is 128 plus its number.
const (
	exitInterrupted exit = 130
	exitTerminated  exit = 143
)

// untilSignal returns a context that SIGINT or SIGTERM ends. A second signal
// ends the process at once.
func untilSignal(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		defer signal.Stop(signals)
		select {
		case received := <-signals:
			if received == os.Interrupt {
				cancel(exitInterrupted)
			}
			cancel(exitTerminated)
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

// interruption returns the exit for a context that has ended, or nil.
func interruption(ctx context.Context) error {
	if code, ok := errors.AsType[exit](context.Cause(ctx)); ok {
		return code
	} else if ctx.Err() != nil {
		return exitInterrupted
	}
	return nil
}
