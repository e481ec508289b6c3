// expect: wrong-answer
// Searches from 1, though the count of days lets a package that is too heavy
// travel alone.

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
        let mut low = 1;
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
