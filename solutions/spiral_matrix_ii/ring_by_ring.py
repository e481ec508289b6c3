# Fill the four sides of each ring at once. The centre of an odd square belongs
# to no ring, and keeps the last number.
# Time O(n^2), extra space O(1).


class Solution:
    def generateMatrix(self, n: int) -> list[list[int]]:
        matrix = [[n * n] * n for _ in range(n)]
        first = 1
        for near in range(n // 2):
            far = n - 1 - near
            run = far - near
            for step in range(run):
                number = first + step
                matrix[near][near + step] = number
                matrix[near + step][far] = number + run
                matrix[far][far - step] = number + 2 * run
                matrix[far - step][near] = number + 3 * run
            first += 4 * run
        return matrix
