# Mistake: Colours are compared with is, which works only for the small integers that Python caches.
# Breaks on: It fails on a region whose colour is above 256.
class Solution:
    def floodFill(
        self, image: List[List[int]], sr: int, sc: int, color: int
    ) -> List[List[int]]:
        original = image[sr][sc]
        if original == color:
            return image
        stack = [(sr, sc)]
        while stack:
            r, c = stack.pop()
            if (
                0 <= r < len(image)
                and 0 <= c < len(image[0])
                and image[r][c] is original
            ):
                image[r][c] = color
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        return image
