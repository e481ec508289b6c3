class Solution:
    def compress(self, chars: List[str]) -> int:
        chars.append("#")
        w, count = 0, 1
        for i in range(1, len(chars)):
            if chars[i] == chars[i - 1]:
                count += 1
                continue
            chars[w] = chars[i - 1]
            w += 1
            if count > 1:
                for d in str(count):
                    chars[w] = d
                    w += 1
            count = 1
        return w
