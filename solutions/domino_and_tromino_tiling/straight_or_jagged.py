# Count the ways to cover the first columns with a straight edge, and with one cell of the last
# column still free.
# Time O(n), extra space O(1).


class Solution:
    def numTilings(self, n: int) -> int:
        modulus = 10**9 + 7
        # `narrower` is the straight count for one column fewer.
        narrower, straight, jagged = 0, 1, 0
        for _ in range(n):
            wider = (straight + narrower + jagged) % modulus
            jagged = (jagged + 2 * narrower) % modulus
            narrower, straight = straight, wider
        return straight
