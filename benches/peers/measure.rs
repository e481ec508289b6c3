//! Timing, and the lines of the table.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// In seconds. A command that fails would be timed wrongly, and so ends the benchmark.
pub fn run(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}\n{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    start.elapsed().as_secs_f64()
}

/// The contenders take turns, so that noise falls on all alike. A first round warms their caches.
pub fn medians<const N: usize>(rounds: usize, contenders: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let times: Vec<[f64; N]> = (0..=rounds).map(|_| contenders.map(|contender| contender())).skip(1).collect();
    std::array::from_fn(|index| {
        let mut own: Vec<f64> = times.iter().map(|round| round[index]).collect();
        own.sort_by(f64::total_cmp);
        own[rounds / 2]
    })
}

/// Seconds, and the peak resident memory of the command's own process. `ru_maxrss` would include ours.
pub fn peak_mb(command: &mut Command) -> (f64, f64) {
    let (start, mut child, mut peak) = (Instant::now(), command.stdout(Stdio::null()).spawn().unwrap(), 0.0);
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
        peak = kilobytes.map_or(peak, |kilobytes| kilobytes / 1024.0);
        std::thread::sleep((start.elapsed() / 100).min(Duration::from_millis(50)));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    (start.elapsed().as_secs_f64(), peak)
}

pub fn seconds(time: f64) -> String {
    if time < 1.0 { format!("{:.1} ms", time * 1e3) } else { format!("{time:.2} s") }
}

pub fn row(what: &str, figure: String, goal: &str) {
    println!("  {what:<48} {figure:<44} goal: {goal}");
}

pub fn ratio(what: &str, judge: f64, peer: f64, goal: &str) {
    let digits = if judge / peer < 0.01 { 3 } else { 2 };
    row(what, format!("{:.digits$}× ({} to {})", judge / peer, seconds(judge), seconds(peer)), goal);
}
