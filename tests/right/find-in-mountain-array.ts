/**
 * // This is the MountainArray's API interface.
 * // You should not implement it, or speculate about its implementation
 * class MountainArray {
 *      get(index: number): number {}
 *      length(): number {}
 * }
 */

function findInMountainArray(target: number, mountainArr: MountainArray): number {
    const first = (lo: number, hi: number, ok: (i: number) => boolean) => {
        while (lo < hi) {
            const m = (lo + hi) >> 1;
            if (ok(m)) hi = m; else lo = m + 1;
        }
        return lo;
    };
    const last = mountainArr.length() - 1;
    const peak = first(0, last, i => mountainArr.get(i) > mountainArr.get(i + 1));
    const l = first(0, peak, i => mountainArr.get(i) >= target);
    if (mountainArr.get(l) === target) return l;
    const r = first(peak, last, i => mountainArr.get(i) <= target);
    return mountainArr.get(r) === target ? r : -1;
};
