// expect: wrong-answer
// Never checks that the last start can finish the circle.

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank) = (0, 0);
        for station in 0..gas.len() {
            let gain = gas[station] - cost[station];
            tank += gain;
            if tank < 0 {
                (start, tank) = (station + 1, 0);
            }
        }
        if start == gas.len() { -1 } else { start as i32 }
    }
}
