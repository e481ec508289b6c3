var minKnightMoves = function(x, y) {
    x = Math.abs(x);
    y = Math.abs(y);
    if (x + y === 1) return 3;
    let moves = Math.max(Math.ceil(x / 2), Math.ceil(y / 2), Math.ceil((x + y) / 3));
    if ((moves + x + y) % 2 === 1) moves++;
    return moves;
};
