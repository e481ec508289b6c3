// Go through the arrivals. Before each joins the ordered set of waiting tasks, run those that
// start earlier than it. After the last arrival, the set is the rest of the answer.
// Time O(n log n), space O(n).

use std::collections::BTreeSet;

impl Solution {
    pub fn get_order(tasks: Vec<Vec<i32>>) -> Vec<i32> {
        let mut arrivals: Vec<_> = tasks.iter().zip(0..).map(|(task, index)| (task[0], task[1], index)).collect();
        arrivals.sort_unstable();
        let (mut waiting, mut order) = (BTreeSet::new(), Vec::new());
        // A task is timed only if it starts before 10^9, so this stays below 2 * 10^9.
        let mut free_at = 0;
        for (arrival, duration, index) in arrivals {
            while free_at < arrival {
                match waiting.pop_first() {
                    Some((length, started)) => {
                        free_at += length;
                        order.push(started);
                    }
                    None => free_at = arrival,
                }
            }
            waiting.insert((duration, index));
        }
        order.extend(waiting.into_iter().map(|(_, index)| index));
        order
    }
}
