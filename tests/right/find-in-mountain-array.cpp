/**
 * class MountainArray {
 *   public:
 *     int get(int index);
 *     int length();
 * };
 */
class Solution {
    template <class F> int first(int lo, int hi, F ok) {
        while (lo < hi) {
            int m = (lo + hi) / 2;
            if (ok(m)) hi = m; else lo = m + 1;
        }
        return lo;
    }
public:
    int findInMountainArray(int target, MountainArray &a) {
        int n = a.length();
        int p = first(0, n - 1, [&](int i) { return a.get(i) > a.get(i + 1); });
        int l = first(0, p, [&](int i) { return a.get(i) >= target; });
        if (a.get(l) == target) return l;
        int r = first(p, n - 1, [&](int i) { return a.get(i) <= target; });
        return a.get(r) == target ? r : -1;
    }
};
