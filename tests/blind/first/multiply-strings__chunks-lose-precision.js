// Mistake: Seven-digit chunks are multiplied and summed before carrying, with eight-digit chunks losing precision.
// Breaks on: Factors with large eight-digit chunks.

var multiply = function (num1, num2) {
    const BASE = 1e8;
    const split = (s) => {
        const parts = [];
        for (let end = s.length; end > 0; end -= 8)
            parts.push(Number(s.slice(Math.max(0, end - 8), end)));
        return parts;
    };
    const a = split(num1),
        b = split(num2);
    const out = new Array(a.length + b.length).fill(0);
    for (let i = 0; i < a.length; i++)
        for (let j = 0; j < b.length; j++) {
            const sum = out[i + j] + a[i] * b[j];
            out[i + j] = sum % BASE;
            out[i + j + 1] += Math.floor(sum / BASE);
        }
    return out
        .reverse()
        .map((x) => String(x).padStart(8, "0"))
        .join("")
        .replace(/^0+(?=\d)/, "");
};
