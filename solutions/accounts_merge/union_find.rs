// Join each account to the first one that listed each of its addresses. Then hand the addresses,
// in sorted order, to the roots of their accounts.
// Time O(n log n) for n addresses, extra space O(n).

use std::collections::BTreeMap;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut parents: Vec<usize> = (0..accounts.len()).collect();
        let mut owners = BTreeMap::new();
        for (index, account) in accounts.iter().enumerate() {
            for address in &account[1..] {
                let owner = *owners.entry(address).or_insert(index);
                let root = find(&mut parents, index);
                parents[root] = find(&mut parents, owner);
            }
        }
        let mut people = BTreeMap::new();
        for (address, owner) in owners {
            let root = find(&mut parents, owner);
            people.entry(root).or_insert_with(|| vec![accounts[root][0].clone()]).push(address.clone());
        }
        people.into_values().collect()
    }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
