# A sum that is too small rules out the left end, and one too large the right.
# Time O(n), space O(1).


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while (total := numbers[left] + numbers[right]) != target:
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
