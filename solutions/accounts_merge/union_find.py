# Join each account to the first one that listed each of its addresses. Then
# hand the addresses, in sorted order, to the roots of their accounts.
# Time O(n log n) for n addresses, extra space O(n).

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parents = list(range(len(accounts)))

        def find(index: int) -> int:
            while parents[index] != index:
                parents[index] = parents[parents[index]]
                index = parents[index]
            return index

        owners: dict[str, int] = {}
        for index, (_, *addresses) in enumerate(accounts):
            for address in addresses:
                owner = owners.setdefault(address, index)
                parents[find(index)] = find(owner)

        people: dict[int, list[str]] = defaultdict(list)
        for address in sorted(owners):
            people[find(owners[address])].append(address)
        return [[accounts[root][0], *addresses] for root, addresses in people.items()]
