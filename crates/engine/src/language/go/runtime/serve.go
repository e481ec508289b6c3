// Package judge_runtime is a Go worker's half of the judge. A generated driver calls it to read a request, to measure
// the solution and to write the answer. `process/worker.rs` describes the protocol.
//
// Each edit of a solution waits for the compiler and the linker. So this package imports as little as it can, not even
// strings, and marks with go:noinline what would otherwise be compiled again into each driver.
package judge_runtime

import (
	"strconv"
	"sync"
	"syscall"
	_ "unsafe" // For go:linkname.
)

const (
	requestDescriptor = 3
	replyDescriptor   = 4
	endOfPrints       = "\x1e\x01end of case\x02\x1e"
)

// These two are what runtime/debug calls. That package imports fmt.

//go:linkname setMaxStack runtime/debug.setMaxStack
func setMaxStack(bytes int) int

//go:linkname setMemoryLimit runtime/debug.setMemoryLimit
func setMemoryLimit(bytes int64) int64

// What has been read from the judge, and not yet taken as a line.
var received []byte

// The room into which the next read goes.
var chunk [1 << 16]byte

// This runs before the solution's own initialisers, so the limits hold for them too.
func init() {
	setMaxStack(Setting("JUDGE_STACK_BYTES"))
	// The collector works harder near this, so that garbage never counts against the memory limit.
	setMemoryLimit(int64(Setting("JUDGE_MEMORY_BYTES")))
}

// Setting gives a number that the judge has put in the environment.
func Setting(name string) int {
	text, _ := syscall.Getenv(name)
	number, _ := strconv.Atoi(text)
	return number
}

// Serve calls answer for each request, and never returns.
func Serve(answer func()) {
	defer reportCrash()
	for {
		unread = readLine()
		callIndex = -1
		reply = reply[:0]
		resetMeter()
		EnterArray()
		answer()
		send("ok "+figures()+" ", reply)
	}
}

func readLine() []byte {
	for end := 0; ; end++ {
		if end == len(received) {
			receive()
		}
		if received[end] == '\n' {
			line := received[:end+1]
			received = received[end+1:]
			return line
		}
	}
}

// receive ends the process when the judge has no more to say.
func receive() {
	count, err := syscall.Read(requestDescriptor, chunk[:])
	for err == syscall.EINTR {
		count, err = syscall.Read(requestDescriptor, chunk[:])
	}
	if count <= 0 {
		syscall.Exit(0)
	}
	received = append(received, chunk[:count]...)
}

func send(heading string, json []byte) {
	writeAll(syscall.Stdout, []byte(endOfPrints))
	writeLine(heading, json)
}

func writeLine(heading string, json []byte) {
	line := make([]byte, 0, len(heading)+len(json)+1)
	line = append(line, heading...)
	line = append(line, json...)
	writeAll(replyDescriptor, append(line, '\n'))
}

func writeAll(descriptor int, data []byte) {
	for len(data) > 0 {
		count, err := syscall.Write(descriptor, data)
		if err == syscall.EINTR {
			continue
		}
		if err != nil {
			return
		}
		data = data[count:]
	}
}

var asking sync.Mutex

// Ask puts a question to the problem's oracle. It calls writeArguments, sends what that wrote, and calls readResult.
func Ask(method string, writeArguments, readResult func()) {
	// A solution's goroutines may ask at the same time.
	asking.Lock()
	defer asking.Unlock()
	outerRequest, outerReply := unread, reply

	reply = nil
	OpenList()
	WriteString(method)
	writeArguments()
	CloseList()
	writeLine("ask ", reply)

	unread = readLine()
	EnterArray()
	readResult()
	unread, reply = outerRequest, outerReply
}
