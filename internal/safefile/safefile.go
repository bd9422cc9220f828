// Package safefile writes a command's output so that nothing is lost: a file is
// replaced whole or not at all, also on Ctrl-C.
//
// A command runs inside [Main], asks [Spare] before it names an output, and
// hands its finished bytes to [Write].
package safefile

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// File is what to write, and where.
type File struct {
	Path string
	Data []byte
}

// Same reports whether two paths lead to one regular file, by any links.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

// Spare returns a fault if writing to out would overwrite one of the inputs.
// Empty paths are skipped.
func Spare(out string, inputs ...string) error {
	for _, in := range inputs {
		if Same(out, in) {
			f := core.Faultf(core.ErrInvalid, "writing here would overwrite the input %s; name another file", in)
			f.File = out
			return f
		}
	}
	return nil
}

// Check returns the error that [Write] would meet at a path, as far as that can
// be told without writing. A long run asks first.
func Check(path string) error {
	_, err := locate(path)
	return err
}

// Write replaces each file, or appends to it if it is a device, a pipe or a
// redirected stream such as /dev/stdout. It writes through links, gives a new
// file the mode that the umask allows, keeps the mode of an old one, and refuses
// one that is read-only.
//
// Every file is written beside its place before any is moved in, so a failure
// or a cancelled ctx leaves the old ones intact. Errors of access are
// [fs.PathError] or [os.LinkError].
func Write(ctx context.Context, files ...File) error { return write(ctx, files, (*os.File).Sync) }

// WriteDerived is [Write] for files that are quickly made again. It does not wait
// until they would outlast a power cut.
func WriteDerived(ctx context.Context, files ...File) error {
	return write(ctx, files, func(*os.File) error { return nil })
}

func write(ctx context.Context, files []File, flush func(*os.File) error) error {
	places := make([]place, len(files))
	for i, f := range files {
		var err error
		if places[i], err = locate(f.Path); err != nil {
			return err
		}
	}
	// Streams go first, and without a hold, since a pipe can block for ever.
	for i, p := range places {
		if err := ctx.Err(); err != nil {
			return err
		}
		if p.stream {
			if err := p.append(files[i].Data); err != nil {
				return err
			}
		}
	}
	release := Hold(ctx)
	if err := replace(ctx, places, files, flush); err != nil {
		release()
		return err
	}
	// The old files are gone, so status 130 would mislead: let the call end.
	time.AfterFunc(time.Second, release)
	return nil
}

func replace(ctx context.Context, places []place, files []File, flush func(*os.File) error) error {
	temps := make([]string, len(places))
	for i, p := range places {
		if p.stream {
			continue
		}
		temps[i] = filepath.Join(filepath.Dir(p.path), ".arbiter-"+strconv.FormatUint(rand.Uint64(), 36))
		defer os.Remove(temps[i]) // gone already if it was moved
		if err := p.writeBeside(temps[i], files[i].Data, flush); err != nil {
			return &fs.PathError{Op: "write", Path: files[i].Path, Err: cmp.Or(errors.Unwrap(err), err)}
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, temp := range temps {
		if temp == "" {
			continue
		}
		if err := os.Rename(temp, places[i].path); err != nil {
			return err
		}
	}
	return nil
}

// writeBeside writes the file that will take p's place.
func (p place) writeBeside(temp string, data []byte, flush func(*os.File) error) error {
	mode := fs.FileMode(0o666) // less the umask
	if p.old != nil {
		mode = p.old.Mode().Perm()
	}
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if p.old != nil {
		_ = f.Chmod(mode) // undoes the umask; some file systems have no modes
	}
	_, err = f.Write(data)
	return cmp.Or(err, flush(f), f.Close())
}

func (p place) append(data []byte) error {
	if p.standard != nil {
		_, err := p.standard.Write(data)
		return err
	}
	f, err := os.OpenFile(p.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return cmp.Or(err, f.Close())
}
