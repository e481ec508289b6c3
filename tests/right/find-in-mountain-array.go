/**
 * // This is the MountainArray's API interface.
 * // You should not implement it, or speculate about its implementation
 * type MountainArray struct {
 * }
 *
 * func (this *MountainArray) get(index int) int {}
 * func (this *MountainArray) length() int {}
 */

func findInMountainArray(target int, mountainArr *MountainArray) int {
    n := mountainArr.length()
    p := sort.Search(n-1, func(i int) bool { return mountainArr.get(i) > mountainArr.get(i+1) })
    l := sort.Search(p, func(i int) bool { return mountainArr.get(i) >= target })
    if mountainArr.get(l) == target {
        return l
    }
    r := p + sort.Search(n-1-p, func(i int) bool { return mountainArr.get(p+i) <= target })
    if mountainArr.get(r) == target {
        return r
    }
    return -1
}
