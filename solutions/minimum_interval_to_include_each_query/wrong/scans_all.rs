// expect: time-limit
// Scans every interval for every query.

impl Solution {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        let smallest = |query: i32| {
            intervals
                .iter()
                .filter(|interval| interval[0] <= query && query <= interval[1])
                .map(|interval| interval[1] - interval[0] + 1)
                .min()
        };
        queries.into_iter().map(|query| smallest(query).unwrap_or(-1)).collect()
    }
}
