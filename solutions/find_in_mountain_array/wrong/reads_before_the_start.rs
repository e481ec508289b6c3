// expect: wrong-answer
// Compares an item with both of its neighbours, even at index 0.

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let last = mountain_arr.length() - 1;
        let peak = find_peak(mountain_arr);
        let rising = first_where(0, peak, |index| mountain_arr.get(index) >= target);
        let falling = first_where(peak, last, |index| mountain_arr.get(index) <= target);
        [rising, falling].into_iter().find(|&index| mountain_arr.get(index) == target).unwrap_or(-1)
    }
}

fn find_peak(mountain_arr: &MountainArray) -> i32 {
    let (mut low, mut high) = (0, mountain_arr.length() - 1);
    loop {
        let middle = (low + high) / 2;
        let [before, here, after] = [middle - 1, middle, middle + 1].map(|index| mountain_arr.get(index));
        if here < after {
            low = middle + 1;
        } else if here < before {
            high = middle - 1;
        } else {
            return middle;
        }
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
