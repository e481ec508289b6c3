// expect: wrong-answer
// Lists a combination once for each order of its numbers.

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(candidates: &[i32], remaining: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if remaining == 0 {
            found.push(chosen.clone());
            return;
        }
        for &candidate in candidates {
            if candidate <= remaining {
                chosen.push(candidate);
                Self::extend(candidates, remaining - candidate, chosen, found);
                chosen.pop();
            }
        }
    }
}
