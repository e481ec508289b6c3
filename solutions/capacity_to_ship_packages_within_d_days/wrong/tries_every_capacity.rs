// expect: time-limit
// Counts up from the heaviest package, through as many as 25 million
// capacities.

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
        let heaviest = *weights.iter().max().unwrap();
        (heaviest..).find(|&capacity| days_needed(&weights, capacity) <= days).unwrap()
    }
}
