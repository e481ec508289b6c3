class Solution:
    def intToRoman(self, num: int) -> str:
        out = ""
        if num > 1000:
            out = "M" * (num // 1000)
        for unit, (one, five, ten) in ((100, "CDM"), (10, "XLC"), (1, "IVX")):
            d = num // unit % 10
            if d == 9:
                out += one + ten
            elif d == 4:
                out += one + five
            else:
                out += five * (d // 5) + one * (d % 5)
        return out
