//! Measures a call: its time, its peak extra heap and, in a counting build, its
//! steps and stack depth.
//!
//! Counters are loaded and stored rather than added to atomically. That costs a
//! solution nothing, and blurs the figures only of one that uses threads.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

static TRACKING_HEAP: AtomicBool = AtomicBool::new(false);
static LIVE_BYTES: AtomicIsize = AtomicIsize::new(0);
static PEAK_BYTES: AtomicIsize = AtomicIsize::new(0);

static COUNTING_STEPS: AtomicBool = AtomicBool::new(false);
static STEPS: AtomicU64 = AtomicU64::new(0);
static STEP_LIMIT: AtomicU64 = AtomicU64::new(u64::MAX);
static LOWEST_STACK: AtomicUsize = AtomicUsize::new(usize::MAX);

/// When growth is measured, arguments live in an arena whose blocks are never
/// counted. Otherwise freeing an argument would hide as much new memory.
static ARENA_OPEN: AtomicBool = AtomicBool::new(false);
static ARENA_START: AtomicUsize = AtomicUsize::new(0);
static ARENA_NEXT: AtomicUsize = AtomicUsize::new(0);
static ARENA_END: AtomicUsize = AtomicUsize::new(0);
const ARENA_BYTES: usize = 1 << 28;

/// In a call this short, time spent waiting for a core cannot matter, and the processor's clock is not read again.
const SHORT_CALL: Duration = Duration::from_micros(200);

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn count_bytes(change: isize) {
    if TRACKING_HEAP.load(Relaxed) {
        let live = LIVE_BYTES.load(Relaxed).saturating_add(change);
        LIVE_BYTES.store(live, Relaxed);
        PEAK_BYTES.store(live.max(PEAK_BYTES.load(Relaxed)), Relaxed);
    }
}

fn is_measuring_growth() -> bool {
    ARENA_END.load(Relaxed) != 0
}

fn in_arena(block: *mut u8) -> bool {
    (ARENA_START.load(Relaxed)..ARENA_END.load(Relaxed)).contains(&(block as usize))
}

// SAFETY: blocks come from `System` and go back to it, or come from the arena,
// which hands out each aligned range once and is never freed.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if ARENA_OPEN.load(Relaxed) {
            let next = ARENA_NEXT.fetch_add(layout.size() + layout.align(), Relaxed);
            let start = next.next_multiple_of(layout.align());
            if start + layout.size() < ARENA_END.load(Relaxed) {
                return start as *mut u8;
            }
        }
        count_bytes(layout.size() as isize);
        // SAFETY: the caller's contract is passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count_bytes(layout.size() as isize);
        // SAFETY: the caller's contract is passed on.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        super::box_table::note_freed(block, layout);
        if !in_arena(block) {
            count_bytes(-(layout.size() as isize));
            // SAFETY: a block outside the arena came from `System`.
            unsafe { System.dealloc(block, layout) }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a valid block and size; the copy fits both blocks.
        unsafe {
            if !in_arena(block) {
                count_bytes(size as isize - layout.size() as isize);
                return System.realloc(block, layout, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            }
            moved
        }
    }
}

/// Turns on the measurement of growth. A call past `step_limit` ends the worker.
pub(super) fn measure_growth(step_limit: u64) {
    STEP_LIMIT.store(step_limit, Relaxed);
    let arena = Vec::<u8>::with_capacity(ARENA_BYTES).leak().as_mut_ptr() as usize;
    ARENA_START.store(arena, Relaxed);
    ARENA_NEXT.store(arena, Relaxed);
    ARENA_END.store(arena + ARENA_BYTES, Relaxed);
}

/// Charges for work. A counting build calls this on every edge of the solution's code.
#[inline(never)]
pub fn step(cost: u64) {
    if !COUNTING_STEPS.load(Relaxed) {
        return;
    }
    let steps = STEPS.load(Relaxed) + cost;
    STEPS.store(steps, Relaxed);
    LOWEST_STACK.store(stack_address().min(LOWEST_STACK.load(Relaxed)), Relaxed);
    if steps > STEP_LIMIT.load(Relaxed) {
        COUNTING_STEPS.store(false, Relaxed);
        std::process::exit(1);
    }
}

/// A function of the C library that a counting build has replaced with its own.
pub struct NextDefinition {
    /// It ends in a zero byte.
    name: &'static str,
    address: AtomicUsize,
}

impl NextDefinition {
    pub const fn of(name: &'static str) -> Self {
        Self { name, address: AtomicUsize::new(0) }
    }

    /// Not inlined, so that the first call takes as many steps as any other.
    #[inline(never)]
    pub fn address(&self) -> usize {
        unsafe extern "C" {
            fn dlsym(library: isize, name: *const u8) -> usize;
        }
        // RTLD_NEXT, on Linux and on macOS.
        const AFTER_THIS_PROGRAM: isize = -1;
        if self.address.load(Relaxed) == 0 {
            // SAFETY: the name ends in a zero byte.
            self.address.store(unsafe { dlsym(AFTER_THIS_PROGRAM, self.name.as_ptr()) }, Relaxed);
        }
        self.address.load(Relaxed)
    }
}

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    std::hint::black_box(&raw const local) as usize
}

fn processor_time() -> Duration {
    use std::ffi::{c_int, c_long};
    unsafe extern "C" {
        fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    }
    // CLOCK_PROCESS_CPUTIME_ID, on Linux and on macOS.
    const PROCESS_CLOCK: c_int = if cfg!(target_os = "linux") { 2 } else { 12 };
    let mut time = [0; 2];
    // SAFETY: `time` has the layout of a `timespec`.
    unsafe { clock_gettime(PROCESS_CLOCK, &mut time) };
    Duration::new(time[0] as u64, time[1] as u32)
}

pub(super) struct Figures {
    pub nanoseconds: u64,
    pub heap_bytes: u64,
    pub steps: u64,
    pub stack_bytes: u64,
}

/// Measures one request, which for a design problem is many calls.
pub(super) struct Meter {
    request_start: Instant,
    /// The processor's clock at `request_start`.
    processor_start: Duration,
    call_start: Instant,
    time_in_calls: Duration,
    stack_top: usize,
    returned_bytes: isize,
}

impl Meter {
    pub fn new() -> Self {
        LIVE_BYTES.store(0, Relaxed);
        PEAK_BYTES.store(0, Relaxed);
        STEPS.store(0, Relaxed);
        LOWEST_STACK.store(usize::MAX, Relaxed);
        ARENA_OPEN.store(is_measuring_growth(), Relaxed);
        let now = Instant::now();
        Self {
            request_start: now,
            processor_start: processor_time(),
            call_start: now,
            time_in_calls: Duration::ZERO,
            stack_top: stack_address(),
            returned_bytes: 0,
        }
    }

    pub fn track_heap(&mut self, on: bool) {
        ARENA_OPEN.store(false, Relaxed);
        TRACKING_HEAP.store(on, Relaxed);
    }

    pub fn start(&mut self) {
        self.track_heap(true);
        self.call_start = Instant::now();
        COUNTING_STEPS.store(true, Relaxed);
    }

    pub fn stop(&mut self) {
        COUNTING_STEPS.store(false, Relaxed);
        self.time_in_calls += self.call_start.elapsed();
        self.track_heap(false);
    }

    /// Runs `free` on the returned value, which tells how much new memory it held.
    pub fn discount(&mut self, free: &mut dyn FnMut()) {
        let live = LIVE_BYTES.load(Relaxed);
        let peak = PEAK_BYTES.load(Relaxed);
        self.track_heap(true);
        free();
        self.track_heap(false);
        PEAK_BYTES.store(peak, Relaxed);
        if is_measuring_growth() {
            self.returned_bytes = live - LIVE_BYTES.load(Relaxed);
        }
    }

    pub fn figures(&self) -> Figures {
        let mut time = self.time_in_calls;
        if self.request_start.elapsed() > SHORT_CALL {
            // Time spent waiting for a core is not the solution's.
            time = time.min(processor_time().saturating_sub(self.processor_start));
        }
        Figures {
            nanoseconds: time.as_nanos() as u64,
            heap_bytes: (PEAK_BYTES.load(Relaxed) - self.returned_bytes).max(0) as u64,
            steps: STEPS.load(Relaxed),
            stack_bytes: self.stack_top.saturating_sub(LOWEST_STACK.load(Relaxed)) as u64,
        }
    }
}
