# Give each stick, longest first, to a side that has room for it, and backtrack. Sides with equal
# room are interchangeable, so only the first of them is tried.
# Time O(4^n) at worst, extra space O(n).


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, left_over = divmod(sum(matchsticks), 4)
        matchsticks.sort(reverse=True)
        room = [length] * 4

        def place(index: int) -> bool:
            if index == len(matchsticks):
                return True
            stick = matchsticks[index]
            for side in range(4):
                if room[side] < stick or room[side] in room[:side]:
                    continue
                room[side] -= stick
                if place(index + 1):
                    return True
                room[side] += stick
            return False

        return left_over == 0 and place(0)
