# Going back from the front car, one that would arrive later than the fleet ahead starts a new fleet.
# It takes O(n log n) time and O(n) space.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        stack = []
        for pos, spd in sorted(zip(position, speed), reverse=True):
            time = (target - pos) / spd
            if not stack or time > stack[-1]:
                stack.append(time)
        return len(stack)
