class Solution {
    public int findInMountainArray(int target, MountainArray mountainArr) {
        int last = mountainArr.length() - 1;
        int peak = first(0, last, i -> mountainArr.get(i) > mountainArr.get(i + 1));
        int rising = first(0, peak, i -> mountainArr.get(i) >= target);
        if (mountainArr.get(rising) == target) return rising;
        int falling = first(peak, last, i -> mountainArr.get(i) <= target);
        return mountainArr.get(falling) == target ? falling : -1;
    }

    private static int first(int low, int high, IntPredicate holds) {
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
