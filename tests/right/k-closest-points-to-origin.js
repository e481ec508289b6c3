// Sort the points by squared distance, and take the first k. It takes O(n log n) time.
var kClosest = function(points, k) {
    const distance = ([x, y]) => x * x + y * y;
    return points.sort((a, b) => distance(a) - distance(b)).slice(0, k);
};
