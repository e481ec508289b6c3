// Strike out three different values at a time, which a value with more than a third of the items
// must survive. At most two values do, and a second pass counts them.
// Time O(n), space O(1).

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
        let copies = |candidate: i32| nums.iter().filter(|&&value| value == candidate).count();
        candidates.into_iter().flatten().filter(|&candidate| copies(candidate) > nums.len() / 3).collect()
    }
}
