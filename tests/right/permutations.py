# Extend the arrangement with each number that it lacks, and backtrack. It takes O(n^2 n!) time.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        result = []
        path = []

        def backtrack():
            if len(path) == len(nums):
                result.append(path[:])
                return
            for num in nums:
                if num not in path:
                    path.append(num)
                    backtrack()
                    path.pop()

        backtrack()
        return result
