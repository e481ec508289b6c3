//! A small process that stands by, so that a child runs only while the judge watches it.
//!
//! The judge cannot act once it is stopped or killed, and a compiler's own children never hear of that. So each child's
//! process group has a place in a table, in memory that the judge shares with the guard. The judge marks the place each
//! time that it checks the child's limits. The guard pauses a group whose place goes unmarked, and the next mark wakes
//! it. When the judge is gone, the guard kills every group and ends.

use super::platform;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, setsid, waitpid};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

/// Each of up to 256 jobs may have a solution, a reference and a rules file running, and a few more.
const PLACES: usize = 2048;
/// Five of the judge's own ticks. A child runs unwatched for twice this at most.
const ROUND: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };

static GUARD: Mutex<Option<Guard>> = Mutex::new(None);

struct Guard {
    table: &'static [Place; PLACES],
    process: Pid,
    /// Nothing is written here. It closes when the judge ends, however that happens.
    _lifeline: PipeWriter,
}

/// One child's entry in the table. All zeroes make a free one.
pub struct Place {
    is_taken: AtomicBool,
    group: AtomicI32,
    is_watched: AtomicBool,
    is_paused: AtomicBool,
}

impl Place {
    /// Starts the guard if this is the first child.
    pub fn take() -> io::Result<&'static Self> {
        let mut guard = GUARD.lock().unwrap_or_else(PoisonError::into_inner);
        let table = match &*guard {
            Some(guard) => guard.table,
            None => guard.insert(Guard::start()?).table,
        };
        let free = table.iter().find(|place| !place.is_taken.swap(true, SeqCst));
        free.ok_or_else(|| io::Error::other("too many processes are running; lower --jobs"))
    }

    /// Comes once the child has been executed. Until then the judge waits for it, and could not wake it.
    pub fn occupy(&self, group: Pid) {
        self.is_watched.store(true, SeqCst);
        self.group.store(group.as_raw_nonzero().get(), SeqCst);
    }

    /// Lets the child run for another round.
    pub fn mark_watched(&self) {
        self.is_watched.store(true, SeqCst);
        if self.is_paused.swap(false, SeqCst) {
            self.signal(Signal::CONT);
        }
    }

    /// Must come before the child is reaped, after which its id may name another group.
    pub fn release(&self) {
        self.group.store(0, SeqCst);
        self.is_paused.store(false, SeqCst);
        self.is_taken.store(false, SeqCst);
    }

    /// Whether there was a group to send it to.
    fn signal(&self, signal: Signal) -> bool {
        let Some(group) = Pid::from_raw(self.group.load(SeqCst)) else { return false };
        kill_process_group(group, signal).is_ok()
    }

    fn pause_if_unwatched(&self) {
        let was_watched = self.is_watched.swap(false, SeqCst);
        // The flag is set after the signal, so that the judge's waking can never come first.
        if !was_watched && !self.is_paused.load(SeqCst) && self.signal(Signal::STOP) {
            self.is_paused.store(true, SeqCst);
        }
    }
}

impl Guard {
    fn start() -> io::Result<Self> {
        let table = shared_table()?;
        let (lifeline_end, lifeline) = io::pipe()?;
        // SAFETY: the new process only makes system calls. It neither allocates nor locks, and never returns.
        let process = match unsafe { libc::fork() } {
            0 => stand_by(table, &lifeline_end),
            id => Pid::from_raw(id.max(0)).ok_or_else(io::Error::last_os_error)?,
        };
        // SAFETY: `dismiss` takes no arguments and does not unwind.
        unsafe { libc::atexit(dismiss) };
        Ok(Self { table, process, _lifeline: lifeline })
    }
}

fn shared_table() -> io::Result<&'static [Place; PLACES]> {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let bytes = size_of::<[Place; PLACES]>();
    // SAFETY: this asks for new memory, and touches none.
    let memory = unsafe { libc::mmap(std::ptr::null_mut(), bytes, access, libc::MAP_SHARED | libc::MAP_ANON, -1, 0) };
    if memory == libc::MAP_FAILED {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the memory is aligned to a page and is never unmapped. It holds zeroes, which are valid atomics.
    Ok(unsafe { &*memory.cast() })
}

/// The guard's whole life.
fn stand_by(table: &[Place], lifeline: &PipeReader) -> ! {
    // Ctrl-C, Ctrl-Z and a signal to the judge's group must not reach it.
    _ = setsid();
    block_signals();
    platform::become_guard(lifeline.as_raw_fd());
    while !matches!(poll(&mut [PollFd::new(lifeline, PollFlags::IN)], Some(&ROUND)), Ok(1)) {
        for place in table.iter().filter(|place| place.is_taken.load(SeqCst)) {
            place.pause_if_unwatched();
        }
    }
    kill_all(table);
    // SAFETY: unlike `exit`, this runs none of the judge's own code.
    unsafe { libc::_exit(0) }
}

fn block_signals() {
    // SAFETY: both calls touch only the set, which the first one fills.
    unsafe {
        let mut all = std::mem::zeroed();
        libc::sigfillset(&mut all);
        libc::sigprocmask(libc::SIG_SETMASK, &all, std::ptr::null_mut());
    }
}

fn kill_all(table: &[Place]) {
    for place in table {
        place.signal(Signal::KILL);
    }
}

/// At an ordinary exit the judge reaps the guard, because a container may have nothing else that would.
extern "C" fn dismiss() {
    let Ok(guard) = GUARD.try_lock() else { return };
    let Some(guard) = &*guard else { return };
    kill_all(guard.table);
    _ = kill_process(guard.process, Signal::KILL);
    _ = waitpid(Some(guard.process), WaitOptions::empty());
}
