package hard;

import java.util.function.IntPredicate;

interface MountainArray {
    int get(int index);

    int length();
}

public class FindInMountainArray {
    public int findInMountainArray(int target, MountainArray arr) {
        int n = arr.length();
        int peak = first(0, n - 1, i -> arr.get(i) > arr.get(i + 1));
        int l = first(0, peak, i -> arr.get(i) >= target);
        if (arr.get(l) == target) return l;
        int r = first(peak, n - 1, i -> arr.get(i) <= target);
        return arr.get(r) == target ? r : -1;
    }

    private int first(int lo, int hi, IntPredicate ok) {
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (ok.test(mid)) hi = mid;
            else lo = mid + 1;
        }
        return lo;
    }
}
