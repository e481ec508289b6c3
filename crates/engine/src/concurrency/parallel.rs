//! Parallel work whose results arrive in a stable order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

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
    let take_turns = |results: mpsc::Sender<(usize, R)>| {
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
        for _ in 0..threads {
            let sender = sender.clone();
            scope.spawn(|| take_turns(sender));
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut due = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                deliver(&items[due], result);
                due += 1;
            }
        }
    });
}

/// Runs `here` on this thread, and `beside` on another if `jobs` allows one.
/// A child process dies with the thread that started it, so `beside` must not hand back a running worker.
pub fn both<A, B: Send>(jobs: usize, here: impl FnOnce() -> A, beside: impl FnOnce() -> B + Send) -> (A, B) {
    if jobs <= 1 {
        return (here(), beside());
    }
    std::thread::scope(|scope| {
        let other = scope.spawn(beside);
        let first = here();
        (first, other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
