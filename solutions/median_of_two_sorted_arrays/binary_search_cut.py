# Search for how many items of the shorter list belong to the lower half; the
# longer list gives the rest. The median lies at that cut.
# Time O(log n), space O(1).


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        short, long = sorted((nums1, nums2), key=len)
        half, is_odd = divmod(len(short) + len(long), 2)
        low, high = 0, len(short)
        while low < high:
            taken = (low + high) // 2
            if short[taken] < long[half - taken - 1]:
                low = taken + 1
            else:
                high = taken

        cuts = (short, low), (long, half - low)
        above = min(items[cut] for items, cut in cuts if cut < len(items))
        if is_odd:
            return float(above)
        below = max(items[cut - 1] for items, cut in cuts if cut > 0)
        return (below + above) / 2
