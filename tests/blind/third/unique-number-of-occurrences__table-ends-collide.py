class Solution:
    def uniqueOccurrences(self, arr: List[int]) -> bool:
        count = [0] * 2000
        for x in arr:
            count[x] += 1
        used = [c for c in count if c]
        return len(used) == len(set(used))
