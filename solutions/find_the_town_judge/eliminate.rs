// If a trusts b then a is not the judge, and otherwise b is not. That leaves one candidate, who is
// then checked against everyone.
// Time O(n + t) for t pairs, extra space O(t).

use std::collections::HashSet;

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let pairs: HashSet<(i32, i32)> = trust.iter().map(|pair| (pair[0], pair[1])).collect();
        let trusts = |from, to| pairs.contains(&(from, to));
        let candidate = (2..=n).fold(1, |candidate, person| if trusts(candidate, person) { person } else { candidate });
        let is_judge =
            (1..=n).all(|person| person == candidate || trusts(person, candidate) && !trusts(candidate, person));
        if is_judge { candidate } else { -1 }
    }
}
