# Mistake: Water is held only between neighbouring local peaks, after one pass that drops the sunken ones.
# Breaks on: It fails on two sunken peaks in a row between taller walls.
class Solution:
    def trap(self, height: List[int]) -> int:
        def summits(places):
            levels = [-1] + [height[i] for i in places] + [-1]
            return [
                i
                for k, i in enumerate(places, 1)
                if levels[k] >= min(levels[k - 1], levels[k + 1])
            ]

        levels = [-1] + height + [-1]
        peaks = summits(
            [i for i, h in enumerate(height) if levels[i] <= h >= levels[i + 2]]
        )
        water = 0
        for a, b in zip(peaks, peaks[1:]):
            level = min(height[a], height[b])
            water += sum(max(level - h, 0) for h in height[a + 1 : b])
        return water
