// expect: wrong-answer
// Halves as it should, but asks for an item anew in each comparison. That takes
// over 100 calls on the longest arrays.

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let get = |index| mountain_arr.get(index);
        let last = mountain_arr.length() - 1;
        let (mut low, mut high) = (1, last - 1);
        while low < high {
            let middle = (low + high) / 2;
            let rises_before = get(middle - 1) < get(middle);
            let rises_after = get(middle) < get(middle + 1);
            if rises_before && rises_after {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        let peak = low;
        for (mut low, mut high, sign) in [(0, peak, 1), (peak, last, -1)] {
            while low <= high {
                let middle = (low + high) / 2;
                if get(middle) == target {
                    return middle;
                }
                if sign * get(middle) < sign * target {
                    low = middle + 1;
                } else {
                    high = middle - 1;
                }
            }
        }
        -1
    }
}
