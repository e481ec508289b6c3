// Every ten and twenty costs a five, and a twenty with no earlier ten of its own costs two more.
// The number of those is the greatest lead that twenties have had over tens.
// Time O(n), space O(1).

impl Solution {
    pub fn lemonade_change(bills: Vec<i32>) -> bool {
        let (mut fives, mut tens, mut twenties, mut unmatched) = (0, 0, 0, 0);
        bills.into_iter().all(|bill| {
            match bill {
                5 => fives += 1,
                10 => tens += 1,
                _ => twenties += 1,
            }
            unmatched = i32::max(unmatched, twenties - tens);
            fives >= tens + twenties + 2 * unmatched
        })
    }
}
