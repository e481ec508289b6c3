// Package judge_counting measures a solution for `profile`. `counting.rs` puts the calls to it into a copy of the
// solution.
//
// Go's heap holds garbage until it is collected. So the collector is run whenever the steps have grown by a fifth, and
// the most that it ever leaves is the peak.
package judge_counting

import (
	"judge_runtime"
	"math"
	"runtime"
	"syscall"
	"unsafe"
)

// Go moves a stack as it grows, so addresses do not give its depth. Each open call is taken to need this much.
const frameBytes = 48

var (
	steps int
	// Step does nothing more until there are this many.
	nextLook  = math.MaxInt
	stepLimit = judge_runtime.Setting("JUDGE_STEP_LIMIT")

	depth, greatestDepth int

	// A global, because it would otherwise be allocated in the heap that it describes.
	statistics runtime.MemStats
)

type counter struct {
	hasStarted bool
	input      []unsafe.Pointer
	// nextLook, while the solution is not running.
	pausedLook int
	// All that had been allocated at the last collection.
	allocated uint64
	// The heap before the first call.
	baseBytes int
	// These two are beyond that. The second is the heap just after a function has returned.
	peakBytes, bytesWithResult int
}

var current counter

func init() {
	judge_runtime.Counting = &current
	// The first collection starts the collector's goroutines, which stay in the heap.
	runtime.GC()
}

// Step counts one turn of a loop.
func Step() {
	charge(1)
}

// Enter begins each function.
func Enter() {
	depth++
	greatestDepth = max(greatestDepth, depth)
	charge(1)
}

// Leave is deferred by each function.
func Leave() {
	depth--
}

func charge(count int) {
	steps += count
	if steps >= nextLook {
		look()
	}
}

func look() {
	if steps > stepLimit {
		syscall.Exit(1)
	}
	nextLook = min(steps+steps/5, stepLimit) + 1
	runtime.ReadMemStats(&statistics)
	hasAllocated := statistics.TotalAlloc != current.allocated
	if hasAllocated && heapBytes()-current.baseBytes > current.peakBytes {
		current.peakBytes = max(current.peakBytes, liveBytes()-current.baseBytes)
	}
}

// heapBytes is as of the last reading of the statistics.
func heapBytes() int {
	return int(statistics.HeapAlloc) - judge_runtime.ReplyBytes()
}

func liveBytes() int {
	runtime.GC()
	runtime.ReadMemStats(&statistics)
	current.allocated = statistics.TotalAlloc
	return heapBytes()
}

func (c *counter) Reset() {
	*c = counter{}
	steps, greatestDepth = 0, 0
}

func (c *counter) Keep(block unsafe.Pointer) {
	// The arguments of a design case's later calls count as the object's memory for as long as it holds them.
	if !c.hasStarted {
		c.input = append(c.input, block)
	}
}

func (c *counter) Start() {
	if !c.hasStarted {
		c.hasStarted = true
		c.baseBytes = liveBytes()
	}
	nextLook = c.pausedLook
}

func (c *counter) Stop() {
	c.pausedLook, nextLook = nextLook, math.MaxInt
}

func (c *counter) NoteResult() {
	runtime.ReadMemStats(&statistics)
	if heapBytes() > c.baseBytes {
		c.bytesWithResult = liveBytes() - c.baseBytes
		c.peakBytes = max(c.peakBytes, c.bytesWithResult)
	}
}

func (c *counter) Figures() (int, int, int) {
	resultBytes := 0
	if c.bytesWithResult > 0 {
		resultBytes = max(c.bytesWithResult-(liveBytes()-c.baseBytes), 0)
	}
	return max(c.peakBytes-resultBytes, 0), steps, greatestDepth * frameBytes
}
