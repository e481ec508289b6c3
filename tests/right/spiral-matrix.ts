type Matrix<T> = T[][];

export function spiralOrder(matrix: Matrix<number>): number[] {
  const out: number[] = [];
  let [t, b, l, r] = [0, matrix.length - 1, 0, matrix[0].length - 1];
  while (t <= b && l <= r) {
    for (let j = l; j <= r; j++) out.push(matrix[t][j]);
    for (let i = t + 1; i <= b; i++) out.push(matrix[i][r]);
    if (t < b && l < r) {
      for (let j = r - 1; j >= l; j--) out.push(matrix[b][j]);
      for (let i = b - 1; i > t; i--) out.push(matrix[i][l]);
    }
    t++; b--; l++; r--;
  }
  return out;
}

function main(): void {
  console.log(spiralOrder([[1, 2], [3, 4]]));
}

main();
