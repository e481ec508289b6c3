var myAtoi = function(s) {
    let i = 0, sign = 1, value = 0;
    while (s[i] === ' ') i++;
    if (s[i] === '+' || s[i] === '-') sign = s[i++] === '-' ? -1 : 1;
    while (i < s.length && s[i] >= '0' && s[i] <= '9') value = value * 10 + Number(s[i++]);
    return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, sign * value));
};
