function construct(grid: number[][], top = 0, left = 0, size = grid.length): _Node | null {
  if (size === 1) return new _Node(grid[top][left] === 1, true);
  const half = size / 2;
  const parts = [0, half].flatMap((down) => [0, half].map((right) => construct(grid, top + down, left + right, half)));
  if (parts.every((part) => part.isLeaf && part.val === parts[0].val)) return parts[0];
  return new _Node(true, false, ...parts);
}
