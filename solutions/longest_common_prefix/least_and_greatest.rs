// In alphabetical order every string lies between the least and the greatest, so it shares
// whatever prefix those two do.
// Time O(n) for n letters in all, extra space O(1).

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let (least, greatest) = (strs.iter().min().unwrap(), strs.iter().max().unwrap());
        least.chars().zip(greatest.chars()).take_while(|(a, b)| a == b).map(|(letter, _)| letter).collect()
    }
}
