// The peak is not needed. The items that are at least `target` form one
// stretch, and only its two ends can equal it. One search finds where the climb
// reaches `target` or stops short of it, and another where the items come down
// to it.
// Time O(log n), with 44 calls at most. Space O(1).

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let last = mountain_arr.length() - 1;
        let way_up = first_where(0, last, |index| {
            let height = mountain_arr.get(index);
            height >= target || height > mountain_arr.get(index + 1)
        });
        if mountain_arr.get(way_up) == target {
            return way_up;
        }
        let way_down = first_where(way_up, last, |index| mountain_arr.get(index) <= target);
        if mountain_arr.get(way_down) == target { way_down } else { -1 }
    }
}

/// The first index from `low` at which `holds` is true, or else `high`. Once true, it must stay so.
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
