# Each city that no search has reached starts a new province, and a search from
# it marks all of that province.
# Time O(n^2) for n cities, extra space O(n).


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        seen: set[int] = set()

        def visit(city: int) -> None:
            seen.add(city)
            for other, road in enumerate(isConnected[city]):
                if road and other not in seen:
                    visit(other)

        provinces = 0
        for city in range(len(isConnected)):
            if city not in seen:
                provinces += 1
                visit(city)
        return provinces
