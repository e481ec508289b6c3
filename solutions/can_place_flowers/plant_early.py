# Plant in every plot that is usable, from left to right. Planting later would
# only block more of what lies ahead.
# Time O(m) for m plots, extra space O(1).


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        planted = 0
        for plot in range(len(flowerbed)):
            left_is_free = plot == 0 or flowerbed[plot - 1] == 0
            right_is_free = plot + 1 == len(flowerbed) or flowerbed[plot + 1] == 0
            if flowerbed[plot] == 0 and left_is_free and right_is_free:
                flowerbed[plot] = 1
                planted += 1
        return planted >= n
