//! Parallel work whose results arrive in a stable order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread::Builder;

/// Runs `work` on `jobs` threads, and hands each result to `deliver` in the order of `items`.
pub fn in_order<'a, T: Sync, R: Send>(
    jobs: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
    mut deliver: impl FnMut(&'a T, R),
) {
    let threads = jobs.min(items.len());
    if threads <= 1 {
        for item in items {
            deliver(item, work(item));
        }
        return;
    }
    let next = AtomicUsize::new(0);
    let work_until_done = |results: mpsc::Sender<(usize, R)>| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            if results.send((index, work(item))).is_err() {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let mut started = 0;
        for _ in 0..threads {
            let sender = sender.clone();
            started += usize::from(Builder::new().spawn_scoped(scope, || work_until_done(sender)).is_ok());
        }
        // A `ulimit` may allow no more threads.
        if started == 0 {
            work_until_done(sender.clone());
        }
        // The results end when the last sender is gone.
        drop(sender);
        let mut undelivered = BTreeMap::new();
        let mut due = 0;
        for (index, result) in results {
            undelivered.insert(index, result);
            while let Some(result) = undelivered.remove(&due) {
                deliver(&items[due], result);
                due += 1;
            }
        }
    });
}

/// Runs `here` on this thread, and `beside` on another if `jobs` allows one.
/// A child process dies with the thread that started it, so `beside` must not hand back a running worker.
pub fn both<A, B: Send>(jobs: usize, here: impl FnOnce() -> A, beside: impl Fn() -> B + Sync) -> (A, B) {
    if jobs <= 1 {
        return (here(), beside());
    }
    std::thread::scope(|scope| {
        let Ok(other_thread) = Builder::new().spawn_scoped(scope, &beside) else { return (here(), beside()) };
        let first = here();
        match other_thread.join() {
            Ok(second) => (first, second),
            Err(panic) => std::panic::resume_unwind(panic),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_runtime::Random;
    use std::time::Duration;

    #[test]
    fn each_result_arrives_once_and_in_order_for_any_number_of_jobs() {
        let mut random = Random::new(1);
        let delays: Vec<u64> = (0..40).map(|_| random.below(500) as u64).collect();
        let work = |&delay: &u64| {
            std::thread::sleep(Duration::from_micros(delay));
            delay + 1
        };
        let expected: Vec<(u64, u64)> = delays.iter().map(|&delay| (delay, delay + 1)).collect();
        for jobs in [0, 1, 2, 7, 100] {
            let mut delivered = Vec::new();
            in_order(jobs, &delays, work, |&delay, result| delivered.push((delay, result)));
            assert_eq!(delivered, expected, "{jobs} jobs");
        }
    }
}
