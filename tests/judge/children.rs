//! Finds and signals the processes that a test has started.

use std::time::Duration;

struct Process {
    id: u32,
    parent: u32,
    /// `R` for running, `T` for stopped, `Z` for dead, and so on.
    state: char,
    words: Vec<String>,
}

/// A small container may have no `ps`.
#[cfg(target_os = "linux")]
fn all_processes() -> Vec<Process> {
    let read = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        let mut fields = stat.rsplit_once(") ")?.1.split(' ');
        let state = fields.next()?.chars().next()?;
        let parent = fields.next()?.parse().ok()?;
        let command = std::fs::read_to_string(entry.path().join("cmdline")).ok()?;
        Some(Process { id, parent, state, words: command.split_terminator('\0').map(String::from).collect() })
    };
    std::fs::read_dir("/proc").unwrap().flatten().filter_map(read).collect()
}

#[cfg(not(target_os = "linux"))]
fn all_processes() -> Vec<Process> {
    let read = |line: &str| {
        let mut fields = line.split_whitespace();
        let id = fields.next()?.parse().ok()?;
        let parent = fields.next()?.parse().ok()?;
        let state = fields.next()?.chars().next()?;
        Some(Process { id, parent, state, words: fields.map(String::from).collect() })
    };
    let listed = std::process::Command::new("ps").args(["-A", "-ww", "-o", "pid=,ppid=,state=,command="]).output();
    String::from_utf8_lossy(&listed.unwrap().stdout).lines().filter_map(read).collect()
}

/// The first thing that `look` finds, however long the machine takes.
pub fn wait_until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..6000 {
        if let Some(found) = look() {
            return found;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened")
}

/// A child of `parent` whose program's path ends in `name`.
pub fn child_of(parent: u32, name: &str) -> Option<u32> {
    child_where(parent, |words| words.first().is_some_and(|program| program.ends_with(name)))
}

/// A child of `parent` whose command line `fits`.
pub fn child_where(parent: u32, fits: impl Fn(&[String]) -> bool) -> Option<u32> {
    let child = all_processes().into_iter().find(|process| process.parent == parent && fits(&process.words))?;
    Some(child.id)
}

pub fn send_signal(process: u32, signal: i32) {
    // SAFETY: the call takes plain numbers.
    unsafe { libc::kill(process as i32, signal) };
}

fn state_of(id: u32) -> Option<char> {
    Some(all_processes().into_iter().find(|process| process.id == id)?.state)
}

pub fn wait_for_stop(process: u32) {
    wait_until(|| state_of(process).filter(|state| *state == 'T'));
}

pub fn wait_for_death(process: u32) {
    wait_until(|| matches!(state_of(process), None | Some('Z')).then_some(()));
}
