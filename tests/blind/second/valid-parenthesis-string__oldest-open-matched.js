// Mistake: A closing bracket is matched with the oldest open bracket instead of the latest.
// Breaks on: It fails on a star that lies between two opening brackets.
var checkValidString = function (s) {
    const opens = [];
    const stars = [];
    for (let i = 0; i < s.length; i++) {
        if (s[i] === "(") opens.push(i);
        else if (s[i] === "*") stars.push(i);
        else if (opens.length) opens.shift();
        else if (stars.length) stars.shift();
        else return false;
    }
    while (opens.length) {
        if (!stars.length || stars.pop() < opens.pop()) return false;
    }
    return true;
};
