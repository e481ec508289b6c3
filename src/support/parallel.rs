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
    if jobs.min(items.len()) <= 1 {
        return items.iter().for_each(|item| deliver(item, work(item)));
    }
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices.map_while(|index| sender.send((index, work(items.get(index)?))).ok()).for_each(drop);
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                deliver(&items[due], result);
                due += 1;
            }
        }
    });
}
