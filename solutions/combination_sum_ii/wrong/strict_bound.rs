// expect: wrong-answer
// Skips a first item that equals the target, by filtering too eagerly.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.retain(|&candidate| candidate < target);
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
