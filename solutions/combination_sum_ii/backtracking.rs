// Sort, then extend a partial sum with a later item. Of equal items only the first is tried at
// each step, so no combination is built twice.
// Time exponential in the target, space O(target) beside the answer.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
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
            if candidate > remaining {
                break;
            }
            if index > 0 && candidates[index - 1] == candidate {
                continue;
            }
            chosen.push(candidate);
            Self::extend(&candidates[index + 1..], remaining - candidate, chosen, found);
            chosen.pop();
        }
    }
}
