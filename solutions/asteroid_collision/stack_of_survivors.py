# A stack holds the survivors so far. An asteroid that moves left destroys the
# smaller ones on top that move right, until it is stopped or none is left.
# Time O(n), extra space O(n).


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            if asteroid > 0:
                survivors.append(asteroid)
                continue
            while survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
