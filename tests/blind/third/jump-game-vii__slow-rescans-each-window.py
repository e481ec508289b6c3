class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        n = len(s)
        if s[-1] == "1":
            return False
        seen, queue = {0}, deque([0])
        while queue:
            i = queue.popleft()
            for j in range(i + minJump, min(i + maxJump, n - 1) + 1):
                if s[j] == "0" and j not in seen:
                    if j == n - 1:
                        return True
                    seen.add(j)
                    queue.append(j)
        return False
