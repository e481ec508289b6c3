// Pick digits in increasing order, and stop at the first that exceeds what is left of the sum.
// There are at most 2^9 sets to visit, and the extra space is O(k).

impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        let mut sets = Vec::new();
        choose(1, k, n, &mut Vec::new(), &mut sets);
        sets
    }
}

fn choose(lowest: i32, missing: i32, left: i32, chosen: &mut Vec<i32>, sets: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        if left == 0 {
            sets.push(chosen.clone());
        }
        return;
    }
    for digit in lowest..=left.min(9) {
        chosen.push(digit);
        choose(digit + 1, missing - 1, left - digit, chosen, sets);
        chosen.pop();
    }
}
