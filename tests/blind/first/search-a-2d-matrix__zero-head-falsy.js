// Mistake: The row search tests the next row's first value for truth, so it stops before a row that starts with zero.
// Breaks on: A target in or below a row that starts with zero.

var searchMatrix = function (matrix, target) {
    let r = 0;
    while (matrix[r + 1]?.[0] && matrix[r + 1][0] <= target) r++;
    return matrix[r].includes(target);
};
