# Search outwards from the start. A gene leaves the bank when it is first
# reached, which is by the fewest mutations.
# Time O(n^2) for n genes in the bank, extra space O(n).

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unreached = set(bank)
        queue = deque([(startGene, 0)])
        while queue:
            gene, mutations = queue.popleft()
            if gene == endGene:
                return mutations
            near = {other for other in unreached if sum(a != b for a, b in zip(gene, other)) == 1}
            unreached -= near
            queue.extend((other, mutations + 1) for other in near)
        return -1
