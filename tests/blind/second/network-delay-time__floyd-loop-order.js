// Mistake: The Floyd and Warshall loops have the middle node innermost.
// Breaks on: It fails on a quickest route through several nodes numbered out of order.
var networkDelayTime = function (times, n, k) {
    const dist = Array.from({ length: n }, (_, i) =>
        Array.from({ length: n }, (_, j) => (i === j ? 0 : Infinity)),
    );
    for (const [u, v, w] of times) dist[u - 1][v - 1] = w;
    for (let i = 0; i < n; i++) {
        for (let j = 0; j < n; j++) {
            for (let via = 0; via < n; via++) {
                dist[i][j] = Math.min(dist[i][j], dist[i][via] + dist[via][j]);
            }
        }
    }
    const last = Math.max(...dist[k - 1]);
    return last === Infinity ? -1 : last;
};
