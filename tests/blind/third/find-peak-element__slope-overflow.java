class Solution {
    public int findPeakElement(int[] nums) {
        int n = nums.length;
        if (n == 1 || nums[0] > nums[1]) return 0;
        int lo = 1, hi = n - 1;
        while (lo < hi) {
            int mid = (lo + hi) >>> 1;
            int slope = nums[mid + 1] - nums[mid];
            if (slope > 0) lo = mid + 1;
            else hi = mid;
        }
        return lo;
    }
}
