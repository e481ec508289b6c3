var canReach = function(s, minJump, maxJump) {
    const n = s.length, ok = new Array(n).fill(false);
    ok[0] = true;
    let count = 0;
    for (let i = 1; i < n; i++) {
        if (i >= minJump && ok[i - minJump]) count++;
        if (i > maxJump && ok[i - maxJump - 1]) count--;
        ok[i] = count > 0 && s[i] === '0';
    }
    return ok[n - 1];
};
