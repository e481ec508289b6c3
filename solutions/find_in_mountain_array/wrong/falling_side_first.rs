// expect: wrong-answer
// Prefers the falling side, so it misses the least index of a value that is on
// both.

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let last = mountain_arr.length() - 1;
        let peak = first_where(0, last, |index| mountain_arr.get(index) > mountain_arr.get(index + 1));
        let rising = first_where(0, peak, |index| mountain_arr.get(index) >= target);
        let falling = first_where(peak, last, |index| mountain_arr.get(index) <= target);
        [falling, rising].into_iter().find(|&index| mountain_arr.get(index) == target).unwrap_or(-1)
    }
}

fn first_where(mut low: i32, mut high: i32, holds: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
