// The best run lies in the left half, in the right half, or across the middle, where it joins the
// best suffix of one to the best prefix of the other.
// Time O(n log n), space O(log n).

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        Self::best_run(&nums)
    }

    fn best_run(nums: &[i32]) -> i32 {
        if let [only] = nums {
            return *only;
        }
        let (left, right) = nums.split_at(nums.len() / 2);
        let across = Self::best_prefix(left.iter().rev()) + Self::best_prefix(right.iter());
        across.max(Self::best_run(left)).max(Self::best_run(right))
    }

    fn best_prefix<'a>(numbers: impl Iterator<Item = &'a i32>) -> i32 {
        let (mut sum, mut best) = (0, i32::MIN);
        for number in numbers {
            sum += number;
            best = best.max(sum);
        }
        best
    }
}
