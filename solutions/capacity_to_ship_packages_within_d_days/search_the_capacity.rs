// Loading each day to the full gives the fewest days for a capacity. A larger
// ship never needs more, so binary search for the least that is in time.
// Time O(n log S) for a total weight S, extra space O(1).

fn days_needed(weights: &[i32], capacity: i32) -> i32 {
    let (mut days, mut load) = (1, 0);
    for &weight in weights {
        if load + weight > capacity {
            days += 1;
            load = 0;
        }
        load += weight;
    }
    days
}

impl Solution {
    pub fn ship_within_days(weights: Vec<i32>, days: i32) -> i32 {
        let mut low = weights.iter().copied().max().unwrap_or(0);
        let mut high: i32 = weights.iter().sum();
        while low < high {
            let middle = low + (high - low) / 2;
            if days_needed(&weights, middle) <= days {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
