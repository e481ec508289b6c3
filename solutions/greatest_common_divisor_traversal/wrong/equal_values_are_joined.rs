// expect: wrong-answer
// Takes equal values to be joined, which two 1s are not.

impl Solution {
    pub fn can_traverse_all_pairs(nums: Vec<i32>) -> bool {
        let size = nums.iter().max().map_or(0, |&most| most as usize + 1);
        let mut present = vec![false; size];
        for &value in &nums {
            present[value as usize] = true;
        }
        let mut parents: Vec<usize> = (0..size).collect();
        let mut sieved = vec![false; size];
        for prime in 2..size {
            if sieved[prime] {
                continue;
            }
            for multiple in (prime..size).step_by(prime) {
                sieved[multiple] = true;
                if present[multiple] {
                    let root = find(&mut parents, multiple);
                    parents[root] = find(&mut parents, prime);
                }
            }
        }
        let root = find(&mut parents, nums[0] as usize);
        nums.iter().all(|&value| find(&mut parents, value as usize) == root)
    }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
