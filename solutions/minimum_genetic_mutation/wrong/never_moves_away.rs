// expect: wrong-answer
// Refuses a mutation that spoils a letter which already matches the end.

use std::collections::VecDeque;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut unreached = bank;
        let mut queue = VecDeque::from([(start_gene, 0)]);
        while let Some((gene, mutations)) = queue.pop_front() {
            if gene == end_gene {
                return mutations;
            }
            for next in unreached.extract_if(.., |other| {
                differences(&gene, other) == 1 && differences(other, &end_gene) <= differences(&gene, &end_gene)
            }) {
                queue.push_back((next, mutations + 1));
            }
        }
        -1
    }
}

fn differences(first: &str, second: &str) -> usize {
    first.bytes().zip(second.bytes()).filter(|(left, right)| left != right).count()
}
