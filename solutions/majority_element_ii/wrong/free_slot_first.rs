// expect: wrong-answer
// Fills a free slot before asking whether the other slot holds the value, which splits its votes.

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> Vec<i32> {
        let (mut candidates, mut votes) = ([None; 2], [0; 2]);
        for &value in &nums {
            let own_slot = candidates.iter().position(|&candidate| candidate == Some(value));
            let free_slot = votes.iter().position(|&count| count == 0);
            if let Some(slot) = free_slot.or(own_slot) {
                candidates[slot] = Some(value);
                votes[slot] += 1;
            } else {
                votes = votes.map(|count| count - 1);
            }
        }
        let copies = |candidate: i32| nums.iter().filter(|&&value| value == candidate).count();
        if candidates[0] == candidates[1] {
            candidates[1] = None;
        }
        candidates.into_iter().flatten().filter(|&candidate| copies(candidate) > nums.len() / 3).collect()
    }
}
