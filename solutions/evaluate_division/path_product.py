# Each equation is an edge with its value, and an edge back with the reciprocal.
# A quotient is the product along any path between its variables.
# Time O(e q) for e equations and q queries, extra space O(e).

from collections import defaultdict


class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        ratios: dict[str, dict[str, float]] = defaultdict(dict)
        for (top, bottom), value in zip(equations, values):
            ratios[top][bottom] = value
            ratios[bottom][top] = 1 / value

        def divide(top: str, bottom: str) -> float:
            if top not in ratios:
                return -1.0
            seen = {top}
            stack = [(top, 1.0)]
            while stack:
                name, product = stack.pop()
                if name == bottom:
                    return product
                for neighbour, ratio in ratios[name].items():
                    if neighbour not in seen:
                        seen.add(neighbour)
                        stack.append((neighbour, product * ratio))
            return -1.0

        return [divide(top, bottom) for top, bottom in queries]
