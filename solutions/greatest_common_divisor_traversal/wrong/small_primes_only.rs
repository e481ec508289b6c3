// expect: wrong-answer
// Looks only at primes up to the square root of 100,000, although two values can share a larger
// one.

use std::collections::HashMap;

impl Solution {
    pub fn can_traverse_all_pairs(nums: Vec<i32>) -> bool {
        let mut parents: Vec<usize> = (0..nums.len()).collect();
        let mut owners = HashMap::new();
        let mut groups = nums.len();
        for (index, &value) in nums.iter().enumerate() {
            for prime in prime_factors(value) {
                let owner = *owners.entry(prime).or_insert(index);
                let (first, second) = (find(&mut parents, index), find(&mut parents, owner));
                if first != second {
                    parents[first] = second;
                    groups -= 1;
                }
            }
        }
        groups == 1
    }
}

fn prime_factors(mut value: i32) -> Vec<i32> {
    let mut primes = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= value {
        if value % divisor == 0 {
            primes.push(divisor);
            value /= divisor;
        } else {
            divisor += 1;
        }
    }
    if value > 1 && value < 317 {
        primes.push(value);
    }
    primes
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
