# A child leads if its candies and the extra ones reach the greatest amount that anyone has now.
# Time O(n), extra space O(1) besides the answer.


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [own + extraCandies >= most for own in candies]
