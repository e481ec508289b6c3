// Mistake: The check for a word that comes after its own extension runs only when no ordering fact has been found yet.
// Breaks on: It fails on a bad prefix pair that comes after an ordinary pair.
var alienOrder = function (words) {
    const after = new Map([...words.join("")].map((ch) => [ch, new Set()]));
    let differs = false;
    for (let i = 1; i < words.length; i++) {
        const [a, b] = [words[i - 1], words[i]];
        for (let j = 0; j < Math.min(a.length, b.length); j++) {
            if (a[j] !== b[j]) {
                after.get(a[j]).add(b[j]);
                differs = true;
                break;
            }
        }
        if (!differs && a.length > b.length) return "";
    }
    let order = "";
    while (after.size) {
        const last = [...after.keys()].find((ch) => [...after.get(ch)].every((x) => !after.has(x)));
        if (!last) return "";
        order = last + order;
        after.delete(last);
    }
    return order;
};
