// expect: wrong-answer
// Stops at the first candidate that is too large, without sorting.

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
        for (index, &candidate) in candidates.iter().enumerate() {
            if candidate <= remaining {
                chosen.push(candidate);
                Self::extend(&candidates[index..], remaining - candidate, chosen, found);
                chosen.pop();
            } else {
                break;
            }
        }
    }
}
