package document

import (
	"flag"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The main thread cannot end, and so must never get a filter. This keeps other goroutines off it.
func init() { runtime.LockOSThread() }

// failOnThisThread makes the kernel answer some system calls with an I/O error, for the rest of the thread's life.
func failOnThisThread(calls []uint32) error {
	loadCallNumber := unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}
	fail := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EIO)}
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}

	filter := []unix.SockFilter{loadCallNumber}
	for _, call := range calls {
		skipOneUnlessEqual := unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: call, Jf: 1}
		filter = append(filter, skipOneUnlessEqual, fail)
	}
	filter = append(filter, allow)

	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	// Prctl takes a bare address, so the program must not move as a stack would.
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	var pinner runtime.Pinner
	pinner.Pin(program)
	defer pinner.Unpin()
	return unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program)), 0, 0)
}

// withFailingCalls runs a function on a thread of its own, on which some system calls fail as on a bad disk.
func withFailingCalls(t *testing.T, run func(), calls ...uint32) {
	done := make(chan error)
	go func() {
		runtime.LockOSThread() // for good: the thread ends with the goroutine, and its filter with it
		err := failOnThisThread(calls)
		if err == nil {
			run()
		}
		done <- err
	}()
	must(t, <-done)
}

// withFileSizeLimit runs a function while the process can write no file of more than so many bytes.
func withFileSizeLimit(t *testing.T, run func(), size int) {
	var usual unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: usual.Max}))
	run()
	must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &usual))
}

func TestASaveThatFailsAtAnyStageLosesNothing(t *testing.T) {
	// The log of opened files that go test keeps would hit the size limit too, so run again in a process without one.
	if flag.Lookup("test.testlogfile").Value.String() != "" {
		if output, err := exec.Command(os.Args[0], "-test.run", t.Name()).CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}

	for stage, failAtStage := range map[string]func(save func()){
		"create":  func(save func()) { withFailingCalls(t, save, unix.SYS_OPENAT) },
		"write":   func(save func()) { withFileSizeLimit(t, save, len(wired)/2) },
		"flush":   func(save func()) { withFailingCalls(t, save, unix.SYS_FSYNC) },
		"close":   func(save func()) { withFailingCalls(t, save, unix.SYS_CLOSE) },
		"replace": func(save func()) { withFailingCalls(t, save, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2) },
	} {
		d := onDisk(t, wired)
		must(t, d.Rename(0, "plate"))

		var err error
		failAtStage(func() { err = d.Save() })
		if err == nil || !strings.Contains(err.Error(), stage) {
			t.Errorf("%s: the error is %v", stage, err)
		}
		files := countFilesBeside(t, d.Path())
		if !d.Modified() || contents(t, d.Path()) != wired || files != 1 {
			t.Errorf("%s: it leaves %d files, and\n%s", stage, files, contents(t, d.Path()))
		}

		must(t, d.Save())
		if contents(t, d.Path()) != d.text() {
			t.Errorf("%s: the next save wrote\n%s", stage, contents(t, d.Path()))
		}
	}
}
