// expect: wrong-answer
// Returns the surviving candidates without counting them again.

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> Vec<i32> {
        let (mut candidates, mut votes) = ([None; 2], [0; 2]);
        for &value in &nums {
            let own_slot = candidates.iter().position(|&candidate| candidate == Some(value));
            let free_slot = votes.iter().position(|&count| count == 0);
            if let Some(slot) = own_slot.or(free_slot) {
                candidates[slot] = Some(value);
                votes[slot] += 1;
            } else {
                votes = votes.map(|count| count - 1);
            }
        }
        (0..2).filter(|&slot| votes[slot] > 0).filter_map(|slot| candidates[slot]).collect()
    }
}
