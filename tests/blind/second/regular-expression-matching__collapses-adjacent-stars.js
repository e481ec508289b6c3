// Mistake: A starred item is dropped when it follows another that matches it, and a dot on either side counts as a match.
// Breaks on: It fails on a starred dot that comes straight after a starred letter.
var isMatch = function (s, p) {
    const items = [];
    for (const item of p.match(/.\*?/g)) {
        const last = items.at(-1);
        const bothStarred = last?.length === 2 && item.length === 2;
        if (bothStarred && (last === item || last[0] === "." || item[0] === ".")) continue;
        items.push(item);
    }
    return new RegExp(`^${items.join("")}$`).test(s);
};
