// Keep the least known distance of each gene, and improve it from its neighbours, once for each
// gene in the bank.
// Time O(n^3) for n genes in the bank, extra space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut distances = HashMap::from([(&start_gene, 0)]);
        for _ in 0..bank.len() {
            for gene in &bank {
                let offers = distances.iter().filter_map(|(other, &distance)| match differences(gene, other) {
                    0 => Some(distance),
                    1 => Some(distance + 1),
                    _ => None,
                });
                if let Some(least) = offers.min() {
                    distances.insert(gene, least);
                }
            }
        }
        distances.get(&end_gene).copied().unwrap_or(-1)
    }
}

fn differences(first: &str, second: &str) -> usize {
    first.bytes().zip(second.bytes()).filter(|(left, right)| left != right).count()
}
