# Quickselect: split the points around a random squared distance, and go on with only the side
# that holds the boundary.
# Expected time O(n), extra space O(n).

import random


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        closest: list[list[int]] = []
        while len(closest) < k:
            distances = [x * x + y * y for x, y in points]
            pivot = random.choice(distances)
            nearer = [point for point, distance in zip(points, distances) if distance < pivot]
            if len(closest) + len(nearer) >= k:
                points = nearer
            else:
                closest += nearer
                closest += [point for point, distance in zip(points, distances) if distance == pivot]
                points = [point for point, distance in zip(points, distances) if distance > pivot]
        return closest[:k]
