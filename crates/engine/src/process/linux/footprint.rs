//! What a running process has used, as the kernel tells it. A figure that cannot be read is zero.

use crate::process::Footprint;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub fn footprint(process: u32) -> Footprint {
    let status = status_with_memory(process).unwrap_or_default();
    let figure = |key| number_after(key, &status).unwrap_or(0);
    Footprint {
        processor: processor_time(process),
        resident: figure("VmRSS:") * 1024,
        peak_resident: figure("VmHWM:") * 1024,
        threads: figure("Threads:"),
    }
}

/// The most memory that it has held since this was last asked.
pub fn take_peak_resident(process: u32) -> u64 {
    let status = status_with_memory(process).unwrap_or_default();
    // This resets the peak. If that is refused, later figures are the peak so far.
    _ = fs::write(format!("/proc/{process}/clear_refs"), "5");
    number_after("VmHWM:", &status).unwrap_or(0) * 1024
}

/// Whether a thread is running, or waits for a core, the disk or the guard rather than sleeps.
pub fn wants_processor(process: u32) -> bool {
    thread_folders(process).any(|thread| matches!(state_of(&thread), Some('R' | 'D' | 'T')))
}

fn thread_folders(process: u32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.filter_map(Result::ok).map(|entry| entry.path())
}

fn state_of(thread: &Path) -> Option<char> {
    let stat = fs::read_to_string(thread.join("stat")).ok()?;
    // The state follows the thread's name, which is in brackets and may hold anything.
    let (_, after_name) = stat.rsplit_once(") ")?;
    after_name.chars().next()
}

fn status_with_memory(process: u32) -> Option<String> {
    let read = |folder: PathBuf| {
        let status = fs::read_to_string(folder.join("status")).ok();
        status.filter(|status| status.contains("VmRSS:"))
    };
    if let Some(status) = read(format!("/proc/{process}").into()) {
        return Some(status);
    }
    // A main thread that has ended shows no memory, though the other threads still hold it.
    thread_folders(process).find_map(read)
}

/// The number on a line such as `VmRSS:   1024 kB`.
fn number_after(key: &str, status: &str) -> Option<u64> {
    let rest = status.lines().find_map(|line| line.strip_prefix(key))?;
    rest.split_whitespace().next()?.parse().ok()
}

fn processor_time(process: u32) -> Duration {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: both calls write only to the locals that they are given.
    unsafe {
        if libc::clock_getcpuclockid(process as i32, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
    }
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
