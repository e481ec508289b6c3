var compress = function(chars) {
    let w = 0;
    for (let i = 0; i < chars.length;) {
        let j = i;
        while (j < chars.length && chars[j] === chars[i]) j++;
        chars[w++] = chars[i];
        if (j - i > 1) for (const d of String(j - i)) chars[w++] = d;
        i = j;
    }
    return w;
};
