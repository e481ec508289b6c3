# Reverse each row and flip its bits. It takes O(n^2) time.
class Solution:
    def flipAndInvertImage(self, image: List[List[int]]) -> List[List[int]]:
        return [[1 - bit for bit in reversed(row)] for row in image]
