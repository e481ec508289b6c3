# Count the papers by citations, with n or more in the top bucket. Go down from n until the papers
# passed are at least as many as the level.
# Time O(n), space O(n).


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        n = len(citations)
        papers_with = [0] * (n + 1)
        for count in citations:
            papers_with[min(count, n)] += 1
        papers = 0
        for level in range(n, 0, -1):
            papers += papers_with[level]
            if papers >= level:
                return level
        return 0
