// List the accounts of each address. A search moves from an account through its addresses to other
// accounts, and uses each address up.
// Time O(n log n) for n addresses, extra space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut listed_in: HashMap<&String, Vec<usize>> = HashMap::new();
        for (index, account) in accounts.iter().enumerate() {
            for address in &account[1..] {
                listed_in.entry(address).or_default().push(index);
            }
        }
        let mut people = Vec::new();
        for (start, account) in accounts.iter().enumerate() {
            let mut person = vec![account[0].clone()];
            let mut stack = vec![start];
            while let Some(index) = stack.pop() {
                for address in &accounts[index][1..] {
                    if let Some(others) = listed_in.remove(address) {
                        person.push(address.clone());
                        stack.extend(others);
                    }
                }
            }
            if person.len() > 1 {
                person[1..].sort_unstable();
                people.push(person);
            }
        }
        people
    }
}
