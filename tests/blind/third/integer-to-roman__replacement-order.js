var intToRoman = function(num) {
    let out = "";
    for (const [v, s] of [[1000,"M"],[500,"D"],[100,"C"],[50,"L"],[10,"X"],[5,"V"],[1,"I"]]) {
        out += s.repeat(Math.floor(num / v));
        num %= v;
    }
    return out.replace("DCCCC", "CM").replace("CCCC", "CD")
        .replace("XXXX", "XL").replace("LXXXX", "XC")
        .replace("VIIII", "IX").replace("IIII", "IV");
};
