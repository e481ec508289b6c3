# Rows and columns are independent. Sort the numbers topologically for each, and
# use their places in the two orders as coordinates.
# Time O(k^2 + c) for c conditions, extra space O(k + c).


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def places(conditions: list[list[int]]) -> dict[int, int]:
            followers: list[list[int]] = [[] for _ in range(k + 1)]
            unmet = [0] * (k + 1)
            for before, after in conditions:
                followers[before].append(after)
                unmet[after] += 1

            ready = [number for number in range(1, k + 1) if unmet[number] == 0]
            placed: dict[int, int] = {}
            while ready:
                number = ready.pop()
                placed[number] = len(placed)
                for follower in followers[number]:
                    unmet[follower] -= 1
                    if unmet[follower] == 0:
                        ready.append(follower)
            return placed

        rows, columns = places(rowConditions), places(colConditions)
        if len(rows) < k or len(columns) < k:
            return []
        matrix = [[0] * k for _ in range(k)]
        for number, row in rows.items():
            matrix[row][columns[number]] = number
        return matrix
