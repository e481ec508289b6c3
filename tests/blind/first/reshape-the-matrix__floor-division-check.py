# Mistake: The shape is checked by floor division, which hides a remainder.
# Breaks on: A new shape that holds slightly fewer cells than the matrix.

class Solution:
    def matrixReshape(self, mat: List[List[int]], r: int, c: int) -> List[List[int]]:
        flat = [x for row in mat for x in row]
        if len(flat) // r != c:
            return mat
        return [flat[i * c : (i + 1) * c] for i in range(r)]
