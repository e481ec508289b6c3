// One binary search finds the peak, and one on each side looks for the target.
// Time O(log n), with at most 58 calls of `get`; extra space O(1).

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let get = |index| mountain_arr.get(index);
        let last = mountain_arr.length() - 1;
        let peak = first_where(0, last, |index| get(index) > get(index + 1));
        let rising = first_where(0, peak, |index| get(index) >= target);
        if get(rising) == target {
            return rising;
        }
        let falling = first_where(peak, last, |index| get(index) <= target);
        if get(falling) == target { falling } else { -1 }
    }
}

/// `high` if it holds for no index before that.
fn first_where(mut low: i32, mut high: i32, holds: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = (low + high) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
