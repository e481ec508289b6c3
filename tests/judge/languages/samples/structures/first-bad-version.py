# A mock for the author's own runs, which the judge's function replaces.
def isBadVersion(version):
    return version >= 2


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            if isBadVersion(version=middle):
                high = middle
            else:
                low = middle + 1
        return low
