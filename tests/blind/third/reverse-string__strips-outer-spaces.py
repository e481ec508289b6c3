class Solution:
    def reverseString(self, s: List[str]) -> None:
        text = "".join(s).strip()
        s[:] = text[::-1]
