// expect: wrong-answer
// Adds an account to the first group that it overlaps, although it may link several.

use std::collections::BTreeSet;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut people: Vec<(&String, BTreeSet<&String>)> = Vec::new();
        for account in &accounts {
            match people.iter_mut().find(|(_, known)| account[1..].iter().any(|address| known.contains(address))) {
                Some((_, known)) => known.extend(&account[1..]),
                None => people.push((&account[0], account[1..].iter().collect())),
            }
        }
        people.into_iter().map(|(name, known)| std::iter::once(name).chain(known).cloned().collect()).collect()
    }
}
