# Manacher's algorithm. With a gap between every two characters, all palindromes have a centre. A
# centre inside a known palindrome starts from the radius of its mirror image, so the right edge
# only advances.
# Time O(n), space O(n).


class Solution:
    def longestPalindrome(self, s: str) -> str:
        padded = "#" + "#".join(s) + "#"
        radii = [0] * len(padded)
        # The palindrome that reaches furthest right is centred on `axis` and ends at `edge`.
        axis = edge = 0
        for centre in range(len(padded)):
            radius = min(radii[2 * axis - centre], edge - centre) if centre < edge else 0
            room = min(centre, len(padded) - 1 - centre)
            while radius < room and padded[centre - radius - 1] == padded[centre + radius + 1]:
                radius += 1
            radii[centre] = radius
            if centre + radius > edge:
                axis, edge = centre, centre + radius
        longest = max(radii)
        start = (radii.index(longest) - longest) // 2
        return s[start : start + longest]
