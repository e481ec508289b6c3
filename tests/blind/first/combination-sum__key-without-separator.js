// Mistake: Partial combinations are deduplicated by their digits joined without a separator.
// Breaks on: Candidates such as 2 and 22, whose digits run together.

var combinationSum = function (candidates, target) {
    candidates.sort((a, b) => a - b);
    const seen = new Set(),
        result = [];
    const search = (path, left) => {
        const key = path.join("");
        if (seen.has(key)) return;
        seen.add(key);
        if (left === 0) result.push(path);
        for (const x of candidates)
            if (x <= left && x >= (path.at(-1) ?? 0)) search([...path, x], left - x);
    };
    search([], target);
    return result;
};
