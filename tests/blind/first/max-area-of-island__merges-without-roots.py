# Mistake: A row scan merges the labels above and to the left, but follows only one link from a merged label and not the whole chain.
# Breaks on: An island whose arms are merged several times over.

class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        labels, merged, sizes = {}, {}, [0]

        def root(label):
            return merged.get(label, label)

        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if not cell:
                    continue
                up, left = root(labels.get((r - 1, c), 0)), root(
                    labels.get((r, c - 1), 0)
                )
                if up and left and up != left:
                    merged[left] = up
                    sizes[up] += sizes[left]
                label = up or left or len(sizes)
                if label == len(sizes):
                    sizes.append(0)
                labels[r, c] = label
                sizes[label] += 1
        return max(sizes)
