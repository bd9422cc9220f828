package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// browser drives one tab of Chromium by the DevTools protocol, which is JSON
// messages, each ended by a zero byte, on the file descriptors 3 and 4.
type browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	session string
	calls   int
	loaded  bool
	phone   bool
}

// openBrowser starts the program that ARBITER_CHROMIUM names, or else chromium.
func openBrowser(t *testing.T) *browser {
	t.Helper()
	named := os.Getenv("ARBITER_CHROMIUM")
	path, err := exec.LookPath(cmp.Or(named, "chromium"))
	if testing.Short() || runtime.GOOS == "windows" || err != nil && named == "" {
		t.Skip("needs Unix, no -short, and chromium on PATH or in ARBITER_CHROMIUM")
	}
	must(t, err)
	// Not t.TempDir, which fails if a child of Chromium is still writing there.
	profile, err := os.MkdirTemp("", "chromium")
	must(t, err)
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--remote-debugging-pipe", "--window-size=1280,800", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium has no sandbox for root
	}
	theirIn, in, err := os.Pipe()
	must(t, err)
	out, theirOut, err := os.Pipe()
	must(t, err)
	cmd.ExtraFiles = []*os.File{theirIn, theirOut}
	must(t, cmd.Start())
	theirIn.Close()
	theirOut.Close()
	t.Cleanup(func() {
		in.Close() // which tells Chromium to quit
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
		out.Close()
		os.RemoveAll(profile)
	})
	must(t, out.SetReadDeadline(time.Now().Add(3*time.Minute)))

	b := &browser{t: t, in: in, out: bufio.NewReader(out)}
	target := b.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", `{"targetId":$,"flatten":true}`, target).SessionID
	b.call("Page.enable", `{}`)
	return b
}

// reply has the fields that we read from the result of any method.
type reply struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value json.RawMessage }
	ExceptionDetails    json.RawMessage
}

type message struct {
	ID     int
	Method string
	Result reply
	Error  json.RawMessage
}

func (b *browser) read() (m message) {
	b.t.Helper()
	data, err := b.out.ReadBytes(0)
	must(b.t, err)
	must(b.t, json.Unmarshal(data[:len(data)-1], &m))
	b.loaded = b.loaded || m.Method == "Page.loadEventFired"
	return m
}

// call runs a method. Each $ of params takes a value as JSON.
func (b *browser) call(method, params string, values ...any) reply {
	b.t.Helper()
	parts := strings.Split(params, "$")
	for i, v := range values {
		data, err := json.Marshal(v)
		must(b.t, err)
		parts[i] += string(data)
	}
	b.calls++
	_, err := fmt.Fprintf(b.in, `{"id":%d,"sessionId":%q,"method":%q,"params":%s}`+"\x00",
		b.calls, b.session, method, strings.Join(parts, ""))
	must(b.t, err)
	for {
		if m := b.read(); m.ID == b.calls {
			if m.Error != nil || m.Result.ExceptionDetails != nil {
				b.t.Fatalf("%s %v: %s%s", method, values, m.Error, m.Result.ExceptionDetails)
			}
			return m.Result
		}
	}
}

func eval[T any](b *browser, script string) (value T) {
	b.t.Helper()
	must(b.t, json.Unmarshal(b.call("Runtime.evaluate", `{"expression":$,"returnByValue":true}`, script).Result.Value, &value))
	return value
}

// load does something that leads to a page, and waits for it.
func (b *browser) load(do func()) {
	b.t.Helper()
	b.loaded = false
	for do(); !b.loaded; {
		b.read()
	}
}

func (b *browser) visit(url string) {
	b.t.Helper()
	b.load(func() { b.call("Page.navigate", `{"url":$}`, url) })
}

// aim skips the time for which a new page sleeps, and returns the middle of an element.
func (b *browser) aim(selector string) [2]float64 {
	b.t.Helper()
	return eval[[2]float64](b, fmt.Sprintf(`{
		document.getAnimations().forEach(a => a.finish());
		const e = document.querySelector(%q);
		e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect();
		[r.x + r.width/2, r.y + r.height/2] }`, selector))
}

// press uses the mouse, or on a phone a finger, so an element that is hidden or
// covered is missed.
func (b *browser) press(at [2]float64) {
	b.t.Helper()
	if b.phone {
		b.call("Input.dispatchTouchEvent", `{"type":"touchStart","touchPoints":[{"x":$,"y":$}]}`, at[0], at[1])
		b.call("Input.dispatchTouchEvent", `{"type":"touchEnd","touchPoints":[]}`)
		return
	}
	for _, step := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", `{"type":$,"x":$,"y":$,"button":"left","clickCount":1}`, step, at[0], at[1])
	}
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.press(b.aim(selector))
}

func (b *browser) bePhone(width int) {
	b.t.Helper()
	b.phone = true
	b.call("Emulation.setDeviceMetricsOverride", `{"width":$,"height":667,"deviceScaleFactor":1,"mobile":true}`, width)
	b.call("Emulation.setTouchEmulationEnabled", `{"enabled":true}`)
}

// follow clicks a link or a button, and waits for the next page.
func (b *browser) follow(selector string) {
	b.t.Helper()
	b.load(func() { b.click(selector) })
}

func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.call("Input.insertText", `{"text":$}`, text)
}

// texts returns what the elements show.
func (b *browser) texts(selector string) []string {
	b.t.Helper()
	return eval[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.innerText)`, selector))
}

func (b *browser) shows(selector string, want ...string) {
	b.t.Helper()
	if got := b.texts(selector); !slices.Equal(got, want) {
		b.t.Fatalf("%s shows %q, want %q", selector, got, want)
	}
}

func (b *browser) alerts(want string) {
	b.t.Helper()
	if got := b.texts("[role=alert]"); len(got) != 1 || !strings.Contains(got[0], want) {
		b.t.Fatalf("the alerts are %q, want one with %q", got, want)
	}
}

// picture saves a screenshot in the folder that ARBITER_SCREENSHOTS names, if any.
func (b *browser) picture(name string) {
	b.t.Helper()
	if dir := os.Getenv("ARBITER_SCREENSHOTS"); dir != "" {
		b.aim("h1")
		png := b.call("Page.captureScreenshot", `{"captureBeyondViewport":true}`).Data
		must(b.t, os.WriteFile(filepath.Join(dir, name+".png"), png, 0o600))
	}
}
