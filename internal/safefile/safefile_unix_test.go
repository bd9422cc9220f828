//go:build unix

package safefile

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/internal/core"
)

const childJob = "ARBITER_TEST_SAFEFILE"

// TestMain lets the tests run this binary as a command.
func TestMain(m *testing.M) {
	job := os.Getenv(childJob)
	if job == "" {
		os.Exit(m.Run())
	}
	Main(func(ctx context.Context) int {
		switch job {
		case "deaf":
			fmt.Println("ready")
			time.Sleep(time.Hour)
		case "saving":
			Hold(ctx)
			fmt.Println("ready")
			<-ctx.Done()
			ctx = context.WithoutCancel(ctx)
		}
		if err := Write(ctx, File{os.Args[1], []byte("new")}); err != nil {
			return 5
		}
		return 0
	})
}

func child(t *testing.T, job, path string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, path)
	cmd.Env = append(os.Environ(), childJob+"="+job)
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old"), 0o600))
}

// holdsOnly compares the whole folder, so that a stray temporary file shows.
func holdsOnly(t *testing.T, want map[string]string) {
	t.Helper()
	names, _ := filepath.Glob("*")
	got := map[string]string{}
	for _, name := range names {
		data, _ := os.ReadFile(name)
		got[name] = string(data)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestANewFileKeepsToTheUmaskAndAnOldOneToItsMode(t *testing.T) {
	inFolder(t)
	must(t, os.Chmod("a", 0o664))
	defer syscall.Umask(syscall.Umask(0o077))
	must(t, Write(t.Context(), File{"a", []byte("1")}, File{"b", []byte("2")}))
	holdsOnly(t, map[string]string{"a": "1", "b": "2"})
	for name, want := range map[string]fs.FileMode{"a": 0o664, "b": 0o600} {
		if info, _ := os.Stat(name); info.Mode() != want {
			t.Errorf("%s has the mode %v, want %v", name, info.Mode(), want)
		}
	}
}

func TestAFailureLeavesEveryOldFile(t *testing.T) {
	inFolder(t)
	must(t, errors.Join(os.WriteFile("locked", []byte("old"), 0o444), os.Symlink("loop", "loop")))
	for _, bad := range []string{"locked", "nowhere/b", ".", "", "loop"} {
		err := Write(t.Context(), File{"a", []byte("new")}, File{bad, nil})
		if _, ok := errors.AsType[*fs.PathError](err); !ok || Check(bad) == nil {
			t.Errorf("%q: Write gives %v and Check %v", bad, err, Check(bad))
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Write(cancelled, File{"a", nil}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	holdsOnly(t, map[string]string{"a": "old", "locked": "old", "loop": ""})
}

func TestLinksAreWrittenThrough(t *testing.T) {
	inFolder(t)
	must(t, errors.Join(os.Symlink("a", "to-a"), os.Symlink("b", "to-b")))
	must(t, Write(t.Context(), File{"to-a", []byte("1")}, File{"to-b", []byte("2")}))
	holdsOnly(t, map[string]string{"a": "1", "to-a": "1", "b": "2", "to-b": "2"})
}

func TestAnInputIsSparedByAnyName(t *testing.T) {
	inFolder(t)
	must(t, errors.Join(os.Symlink("a", "soft"), os.Link("a", "hard"), os.Symlink(".", "here")))
	for _, out := range []string{"a", "./a", "soft", "hard", "here/a"} {
		if err := Spare(out, "", "a"); !errors.Is(err, core.ErrInvalid) {
			t.Errorf("%s: %v", out, err)
		}
	}
	must(t, errors.Join(Spare("b", "a"), Spare(os.DevNull, os.DevNull)))
}

func TestARedirectedStreamIsAppendedTo(t *testing.T) {
	for _, path := range []string{"/dev/stdout", "/dev/fd/3"} {
		inFolder(t)
		log, err := os.OpenFile("a", os.O_WRONLY|os.O_APPEND, 0)
		must(t, err)
		cmd := child(t, "write", path)
		if path == "/dev/stdout" {
			cmd.Stdout = log
		} else {
			cmd.ExtraFiles = []*os.File{log}
		}
		must(t, errors.Join(cmd.Run(), log.Close()))
		holdsOnly(t, map[string]string{"a": "oldnew"})
	}
}

func TestCtrlCEndsACallUnlessItIsSaving(t *testing.T) {
	for job, want := range map[string]struct {
		status int
		file   string
	}{"deaf": {Interrupted, "old"}, "saving": {0, "new"}} {
		inFolder(t)
		cmd := child(t, job, "a")
		out, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start()))
		_, err = bufio.NewReader(out).ReadString('\n')
		must(t, errors.Join(err, cmd.Process.Signal(os.Interrupt)))
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != want.status {
			t.Errorf("%s: %v, want status %d", job, err, want.status)
		}
		holdsOnly(t, map[string]string{"a": want.file})
	}
}
