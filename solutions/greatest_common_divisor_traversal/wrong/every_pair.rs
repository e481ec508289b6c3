// expect: time-limit
// Computes the greatest common divisor of every pair: O(n^2).

impl Solution {
    pub fn can_traverse_all_pairs(nums: Vec<i32>) -> bool {
        let mut parents: Vec<usize> = (0..nums.len()).collect();
        for first in 0..nums.len() {
            for second in 0..first {
                if gcd(nums[first], nums[second]) > 1 {
                    let root = find(&mut parents, first);
                    parents[root] = find(&mut parents, second);
                }
            }
        }
        (0..nums.len()).filter(|&index| parents[index] == index).count() == 1
    }
}

fn gcd(mut first: i32, mut second: i32) -> i32 {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
