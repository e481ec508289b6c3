class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        t = [0] * (n + 1)
        t[1] = t[2] = 1
        for i in range(3, n + 1):
            t[i] = t[i - 1] + t[i - 2] + t[i - 3]
        return t[n]
