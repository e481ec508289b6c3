// Mistake: Visited cells are keyed by row and column joined without a separator.
// Breaks on: It fails on a region that holds both cell 1, 11 and cell 11, 1.
var floodFill = function (image, sr, sc, color) {
    const original = image[sr][sc];
    const seen = new Set();
    const fill = (r, c) => {
        if (image[r]?.[c] !== original || seen.has(`${r}${c}`)) return;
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
