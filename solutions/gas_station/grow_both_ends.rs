// Keep a stretch of the circle. While it has fuel to spare, drive one station further; while it is
// in debt, start one station earlier.
// Time O(n), space O(1).

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut next, mut tank) = (gas.len(), 0, 0);
        while next < start {
            if tank >= 0 {
                tank += gas[next] - cost[next];
                next += 1;
            } else {
                start -= 1;
                tank += gas[start] - cost[start];
            }
        }
        if tank < 0 { -1 } else { (start % gas.len()) as i32 }
    }
}
