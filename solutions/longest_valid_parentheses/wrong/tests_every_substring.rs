// expect: time-limit
// Tests every substring of even length from scratch: O(n^3).

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let balanced = |part: &[u8]| {
            part.iter()
                .try_fold(0_u32, |depth, &bracket| if bracket == b'(' { Some(depth + 1) } else { depth.checked_sub(1) })
                == Some(0)
        };
        (1..=s.len() / 2)
            .rev()
            .map(|pairs| 2 * pairs)
            .find(|&length| s.as_bytes().windows(length).any(balanced))
            .unwrap_or(0) as i32
    }
}
