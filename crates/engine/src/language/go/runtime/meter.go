package judge_runtime

import (
	"strconv"
	"syscall"
	"unsafe"
)

// Counter measures steps and extra memory. Only a build for `profile` has one.
type Counter interface {
	// Reset begins a request.
	Reset()
	// Keep is given each block of the input, so that freeing one cannot hide new memory.
	Keep(block unsafe.Pointer)
	// Start and Stop stand around each call of the solution.
	Start()
	Stop()
	// NoteResult follows the call of a function, while its result is still in use.
	NoteResult()
	// Figures comes when the result is no longer in use.
	Figures() (heapBytes, steps, stackBytes int)
}

// Counting is set by the package judge_counting, if that is linked.
var Counting Counter

// In nanoseconds.
var processorTimeAtReset, startedAt, elapsed int64

//go:linkname nanotime runtime.nanotime
func nanotime() int64

func processorTime() int64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func resetMeter() {
	elapsed = 0
	processorTimeAtReset = processorTime()
	if Counting != nil {
		Counting.Reset()
	}
}

// Start comes before each call of the solution.
//
//go:noinline
func Start() {
	if Counting != nil {
		Counting.Start()
	}
	startedAt = nanotime()
}

// Stop comes after it.
//
//go:noinline
func Stop() {
	elapsed += nanotime() - startedAt
	if Counting != nil {
		Counting.Stop()
	}
}

// NoteResult says that a function has just returned, so that its result is not counted as extra memory.
//
//go:noinline
func NoteResult() {
	if Counting != nil {
		Counting.NoteResult()
	}
}

// ReplyBytes is the heap that the answer's text takes, which is not the solution's.
func ReplyBytes() int {
	return cap(reply)
}

func keep(block unsafe.Pointer) {
	if Counting != nil {
		Counting.Keep(block)
	}
}

// figures gives `NANOSECONDS HEAP_BYTES STEPS STACK_BYTES`.
func figures() string {
	// Time spent waiting for a core, or for the oracle, is not the solution's.
	time := min(elapsed, processorTime()-processorTimeAtReset)
	text := strconv.FormatInt(max(time, 0), 10)
	if Counting == nil {
		return text + " 0 0 0"
	}
	heapBytes, steps, stackBytes := Counting.Figures()
	return text + " " + strconv.Itoa(heapBytes) + " " + strconv.Itoa(steps) + " " + strconv.Itoa(stackBytes)
}
