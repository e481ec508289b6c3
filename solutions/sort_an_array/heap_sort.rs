// Arrange the list as a max-heap, then keep swapping its top to the end and mending what is left.
// Time O(n log n), extra space O(1).

impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        for node in (0..nums.len() / 2).rev() {
            sift_down(&mut nums, node);
        }
        for end in (1..nums.len()).rev() {
            nums.swap(0, end);
            sift_down(&mut nums[..end], 0);
        }
        nums
    }
}

fn sift_down(heap: &mut [i32], mut node: usize) {
    while 2 * node + 1 < heap.len() {
        let mut child = 2 * node + 1;
        if child + 1 < heap.len() && heap[child + 1] > heap[child] {
            child += 1;
        }
        if heap[node] >= heap[child] {
            break;
        }
        heap.swap(node, child);
        node = child;
    }
}
