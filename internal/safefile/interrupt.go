package safefile

import (
	"context"
	"os"
	"os/signal"
	"sync"
)

// Interrupted is the exit status of a call that Ctrl-C ended.
const Interrupted = 130

// Main runs a command and exits with its status. On Ctrl-C it cancels ctx and
// exits with [Interrupted] as soon as nothing holds it, whether or not run looks
// at ctx. A second Ctrl-C kills.
func Main(run func(ctx context.Context) (status int)) {
	h := &holds{}
	h.released.L = h
	ctx, stop := signal.NotifyContext(context.WithValue(context.Background(), holdsKey{}, h), os.Interrupt)
	context.AfterFunc(ctx, func() {
		stop()
		h.Lock() // for good, so that no write starts
		for h.count > 0 {
			h.released.Wait()
		}
		os.Exit(Interrupted)
	})
	os.Exit(run(ctx))
}

// Hold keeps [Main] from exiting on Ctrl-C until release is called, for work
// that watches ctx itself and has something to save.
func Hold(ctx context.Context) (release func()) {
	h, ok := ctx.Value(holdsKey{}).(*holds)
	if !ok {
		return func() {}
	}
	h.add(1)
	return func() { h.add(-1) }
}

type holdsKey struct{}

type holds struct {
	sync.Mutex
	count    int
	released sync.Cond
}

func (h *holds) add(n int) {
	h.Lock()
	defer h.Unlock()
	h.count += n
	h.released.Signal()
}
