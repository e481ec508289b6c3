// Mistake: Visited cells are keyed by the row and column joined without a separator.
// Breaks on: A region with cells such as row 1 column 10 and row 11 column 0.

var floodFill = function (image, sr, sc, color) {
    const old = image[sr][sc];
    const seen = new Set();
    const fill = (r, c) => {
        if (image[r]?.[c] !== old || seen.has(`${r}${c}`)) return;
        seen.add(`${r}${c}`);
        image[r][c] = color;
        fill(r + 1, c);
        fill(r - 1, c);
        fill(r, c + 1);
        fill(r, c - 1);
    };
    fill(sr, sc);
    return image;
};
