// expect: time-limit
// Builds every subset, and drops the repeated ways only afterwards.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        Self::extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(candidates: &[i32], remaining: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if remaining == 0 {
            if !found.contains(chosen) {
                found.push(chosen.clone());
            }
            return;
        }
        for (index, &candidate) in candidates.iter().enumerate() {
            if candidate > remaining {
                break;
            }
            chosen.push(candidate);
            Self::extend(&candidates[index + 1..], remaining - candidate, chosen, found);
            chosen.pop();
        }
    }
}
